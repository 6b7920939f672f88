package dev.tweenery.physics;

import dev.tweenery.check.Require;

/** Friction between two walls. It is done when it comes to rest or is at a wall. */
public final class BoundedFrictionSimulation implements Simulation {
    private final FrictionSimulation friction;
    private final double minX;
    private final double maxX;
    private final Tolerance tolerance;

    /** Bounded friction with the default tolerance. */
    public BoundedFrictionSimulation(double drag, double position, double velocity, double minX, double maxX) {
        this(drag, position, velocity, minX, maxX, Tolerance.DEFAULT);
    }

    /** Bounded friction from a position between the walls, either of which may be infinite. */
    public BoundedFrictionSimulation(
            double drag, double position, double velocity, double minX, double maxX, Tolerance tolerance) {
        Require.ordered("minX", minX, "maxX", maxX);
        friction = new FrictionSimulation(drag, Require.between("position", position, minX, maxX), velocity, tolerance);
        this.minX = minX;
        this.maxX = maxX;
        this.tolerance = tolerance;
    }

    @Override
    public double x(double seconds) {
        return Math.max(minX, Math.min(friction.x(seconds), maxX));
    }

    /** The velocity that it would have without the walls, so that it can be handed on from the moment of impact. */
    @Override
    public double dx(double seconds) {
        return friction.dx(seconds);
    }

    @Override
    public boolean isDone(double seconds) {
        double x = x(seconds);
        return tolerance.isNear(x - minX) || tolerance.isNear(x - maxX) || friction.isDone(seconds);
    }
}
