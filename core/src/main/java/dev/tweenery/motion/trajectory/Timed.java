package dev.tweenery.motion.trajectory;

import dev.tweenery.curve.Curve;

/**
 * A pace that follows a curve.
 *
 * @param nanos how long a pass takes
 * @param curve progress against time
 */
public record Timed(long nanos, Curve curve) implements Pace {}
