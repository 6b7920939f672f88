package dev.tweenery.gesture;

import dev.tweenery.geometry.Point;

/**
 * How a drag ended. An axis that is not dragged reads zero.
 *
 * @param velocity the velocity per second that the values were let go with
 * @param target where they will come to rest
 * @param cancelled whether the drag was cancelled, so that they are going back, or something else has taken them over
 */
public record Release(Point velocity, Point target, boolean cancelled) {}
