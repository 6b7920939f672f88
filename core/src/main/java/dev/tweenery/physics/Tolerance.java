package dev.tweenery.physics;

import dev.tweenery.check.Require;

/**
 * How near to rest counts as at rest. An infinite part is always met.
 *
 * @param distance the distance from the resting place
 * @param velocity the speed, in units per second
 */
public record Tolerance(double distance, double velocity) {
    /** A thousandth of a unit, and a thousandth of a unit per second. */
    public static final Tolerance DEFAULT = new Tolerance(1e-3, 1e-3);

    /** Refuses NaN and negative parts. */
    public Tolerance {
        Require.between("the distance tolerance", distance, 0, Double.POSITIVE_INFINITY);
        Require.between("the velocity tolerance", velocity, 0, Double.POSITIVE_INFINITY);
    }

    boolean isNear(double offset) {
        return Math.abs(offset) < distance || offset == 0;
    }

    boolean isStill(double speed) {
        return Math.abs(speed) < velocity || speed == 0;
    }
}
