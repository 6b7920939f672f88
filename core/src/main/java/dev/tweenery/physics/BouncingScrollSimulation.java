package dev.tweenery.physics;

import dev.tweenery.check.Require;

/** A fling as on iOS: it coasts between two extents, and a spring brings it back from beyond either. */
public final class BouncingScrollSimulation implements Simulation {
    private static final double DRAG = 0.135;
    /** The most speed that the spring takes over, so that a hard fling does not throw the content out of sight. */
    private static final double MAX_HANDOVER_SPEED = 5000;

    private final Simulation before;
    private final Simulation after;
    private final double handoverTime;

    /** A fling with the default tolerance and no constant deceleration. */
    public BouncingScrollSimulation(
            double position, double velocity, double leadingExtent, double trailingExtent, Spring spring) {
        this(position, velocity, leadingExtent, trailingExtent, spring, Tolerance.DEFAULT, 0);
    }

    /** A fling from any position. Either extent may be infinite. */
    public BouncingScrollSimulation(
            double position,
            double velocity,
            double leadingExtent,
            double trailingExtent,
            Spring spring,
            Tolerance tolerance,
            double constantDeceleration) {
        Require.ordered("leadingExtent", leadingExtent, "trailingExtent", trailingExtent);
        FrictionSimulation friction = new FrictionSimulation(DRAG, position, velocity, tolerance, constantDeceleration);
        boolean startsOutside = position < leadingExtent || position > trailingExtent;
        double reach = startsOutside ? position : friction.finalX();
        double edge = Math.max(leadingExtent, Math.min(reach, trailingExtent));
        if (startsOutside || edge == reach) {
            before = startsOutside ? new ScrollSpringSimulation(spring, position, edge, velocity, tolerance) : friction;
            after = before;
            handoverTime = Double.POSITIVE_INFINITY;
        } else {
            handoverTime = friction.timeAtX(edge);
            double speed = Math.min(Math.abs(friction.dx(handoverTime)), MAX_HANDOVER_SPEED);
            before = friction;
            after = new ScrollSpringSimulation(spring, edge, edge, Math.copySign(speed, velocity), tolerance);
        }
    }

    @Override
    public double x(double seconds) {
        return seconds > handoverTime ? after.x(seconds - handoverTime) : before.x(seconds);
    }

    @Override
    public double dx(double seconds) {
        return seconds > handoverTime ? after.dx(seconds - handoverTime) : before.dx(seconds);
    }

    @Override
    public boolean isDone(double seconds) {
        return seconds > handoverTime ? after.isDone(seconds - handoverTime) : before.isDone(seconds);
    }
}
