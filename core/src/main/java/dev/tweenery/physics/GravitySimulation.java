package dev.tweenery.physics;

import dev.tweenery.check.Require;

/**
 * Constant acceleration.
 *
 * @param acceleration in units per second per second
 * @param distance the starting position
 * @param endDistance it is done while it is at least this far from zero, on either side
 * @param velocity the starting velocity
 */
public record GravitySimulation(double acceleration, double distance, double endDistance, double velocity)
        implements Simulation {
    /** Refuses a negative end distance, and any other number that is not finite. */
    public GravitySimulation {
        Require.finite("acceleration", acceleration);
        Require.finite("distance", distance);
        Require.between("endDistance", endDistance, 0, Double.POSITIVE_INFINITY);
        Require.finite("velocity", velocity);
    }

    @Override
    public double x(double seconds) {
        return distance + velocity * seconds + acceleration * seconds * seconds / 2;
    }

    @Override
    public double dx(double seconds) {
        return velocity + acceleration * seconds;
    }

    @Override
    public boolean isDone(double seconds) {
        return Math.abs(x(seconds)) >= endDistance;
    }
}
