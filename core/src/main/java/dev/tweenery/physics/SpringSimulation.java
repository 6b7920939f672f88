package dev.tweenery.physics;

import dev.tweenery.check.Require;
import java.util.Objects;

/** A spring's pull from a start to an end. It is done whenever it is both near the end and nearly still. */
public final class SpringSimulation implements Simulation {
    /** Working space, so that a simulation allocates nothing and can still be shared between threads. */
    private static final ThreadLocal<double[]> MATRIX = ThreadLocal.withInitial(() -> new double[4]);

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
        double[] step = stepTo(seconds);
        return snapToEnd && rests(step) ? end : end + displacementAfter(step);
    }

    @Override
    public double dx(double seconds) {
        double[] step = stepTo(seconds);
        return snapToEnd && rests(step) ? 0 : velocityAfter(step);
    }

    @Override
    public boolean isDone(double seconds) {
        return rests(stepTo(seconds));
    }

    private double[] stepTo(double seconds) {
        double[] step = MATRIX.get();
        spring.transition(seconds, step);
        return step;
    }

    private double displacementAfter(double[] step) {
        return step[0] * displacement + step[1] * velocity;
    }

    private double velocityAfter(double[] step) {
        return step[2] * displacement + step[3] * velocity;
    }

    private boolean rests(double[] step) {
        return tolerance.isNear(displacementAfter(step)) && tolerance.isStill(velocityAfter(step));
    }
}
