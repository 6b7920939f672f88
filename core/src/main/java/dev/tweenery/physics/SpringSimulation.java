package dev.tweenery.physics;

import dev.tweenery.check.Require;
import java.util.Objects;

/** A spring's pull from a start to an end. It is done whenever it is both near the end and nearly still. */
public final class SpringSimulation implements Simulation {
    private final Spring spring;
    private final double end;
    private final double displacement;
    private final double velocity;
    private final Tolerance tolerance;
    private final boolean snapToEnd;

    /** A spring with the default tolerance, which does not snap. */
    public SpringSimulation(Spring spring, double start, double end, double velocity) {
        this(spring, start, end, velocity, Tolerance.DEFAULT);
    }

    /** A spring that does not snap. */
    public SpringSimulation(Spring spring, double start, double end, double velocity, Tolerance tolerance) {
        this(spring, start, end, velocity, tolerance, false);
    }

    /** A spring which, with {@code snapToEnd}, is exactly at the end and at rest whenever it is done. */
    public SpringSimulation(
            Spring spring, double start, double end, double velocity, Tolerance tolerance, boolean snapToEnd) {
        this.spring = Objects.requireNonNull(spring, "spring");
        this.end = Require.finite("end", end);
        this.displacement = Require.finite("start - end", Require.finite("start", start) - end);
        this.velocity = Require.finite("velocity", velocity);
        this.tolerance = Objects.requireNonNull(tolerance, "tolerance");
        this.snapToEnd = snapToEnd;
    }

    @Override
    public double x(double seconds) {
        double away = displacementAt(seconds);
        return snapToEnd && rests(seconds, away) ? end : end + away;
    }

    @Override
    public double dx(double seconds) {
        return snapToEnd && isDone(seconds) ? 0 : velocityAt(seconds);
    }

    @Override
    public boolean isDone(double seconds) {
        return rests(seconds, displacementAt(seconds));
    }

    private double displacementAt(double seconds) {
        return spring.solve(seconds, this, (start, xx, xv, vx, vv) -> xx * start.displacement + xv * start.velocity);
    }

    private double velocityAt(double seconds) {
        return spring.solve(seconds, this, (start, xx, xv, vx, vv) -> vx * start.displacement + vv * start.velocity);
    }

    private boolean rests(double seconds, double away) {
        return tolerance.isNear(away) && tolerance.isStill(velocityAt(seconds));
    }
}
