package dev.tweenery.motion.trajectory;

import dev.tweenery.curve.Curve;
import dev.tweenery.curve.Curves;

/**
 * A pace that follows a curve.
 *
 * @param nanos how long a pass takes
 * @param curve progress against time
 */
public record Timed(long nanos, Curve curve) implements Pace {
    /** The pace of a snap. */
    public static final Timed INSTANT = new Timed(0, Curves.LINEAR);
}
