package dev.tweenery.physics;

import dev.tweenery.check.Require;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;

/**
 * Coasting against drag: the speed falls exponentially. Once it has fallen by a factor of e<sup>10</sup>, the
 * simulation rests at {@link #finalX}. The static methods give the same exponential with no such end.
 */
public final class FrictionSimulation implements Simulation {
    private static final double TIME_CONSTANTS_TO_REST = 10;
    private static final int MAX_NEWTON_STEPS = 1000;

    private final double rate;
    private final double position;
    private final double velocity;
    /** Has the sign of the velocity. */
    private final double deceleration;

    private final Tolerance tolerance;
    private final double finalTime;
    private final double finalX;

    /** Friction whose drag, between 0 and 1, is the share of the speed that is left after one second. */
    public FrictionSimulation(double drag, double position, double velocity) {
        this(drag, position, velocity, Tolerance.DEFAULT);
    }

    /** Friction that is done when its speed is within the tolerance. */
    public FrictionSimulation(double drag, double position, double velocity, Tolerance tolerance) {
        this(drag, position, velocity, tolerance, 0);
    }

    /** Friction that also loses a constant speed each second, and rests when none is left. */
    public FrictionSimulation(
            double drag, double position, double velocity, Tolerance tolerance, double constantDeceleration) {
        this(tolerance, rateOf(drag), position, velocity, constantDeceleration);
    }

    private FrictionSimulation(
            Tolerance tolerance, double rate, double position, double velocity, double constantDeceleration) {
        this.tolerance = Objects.requireNonNull(tolerance, "tolerance");
        this.rate = rate;
        this.position = Require.finite("position", position);
        this.velocity = Require.finite("velocity", velocity);
        deceleration = Require.notNegative("constantDeceleration", constantDeceleration) * Math.signum(velocity);
        finalTime = deceleration == 0
                ? TIME_CONSTANTS_TO_REST / rate
                : firstZero(this::coastingDx, t -> -rate * velocityAfter(rate, velocity, t) - deceleration);
        finalX = Require.finite(
                "the final position", deceleration == 0 ? position + velocity / rate : coastingX(finalTime));
    }

    /** The friction that passes through two positions at the given velocities, and is done at the second. */
    public static FrictionSimulation through(
            double startPosition, double endPosition, double startVelocity, double endVelocity) {
        double endSpeed = Math.abs(Require.finite("endVelocity", endVelocity));
        Tolerance tolerance = new Tolerance(Tolerance.DEFAULT.distance(), endSpeed);
        return through(startPosition, endPosition, startVelocity, endVelocity, tolerance);
    }

    /** The friction that passes through two positions at the given velocities, and is done by its own tolerance. */
    public static FrictionSimulation through(
            double startPosition, double endPosition, double startVelocity, double endVelocity, Tolerance tolerance) {
        double distance = Require.finite("endPosition", endPosition) - Require.finite("startPosition", startPosition);
        if (Math.signum(distance) * Require.finite("startVelocity", startVelocity) <= 0) {
            throw Require.refusal("startVelocity", "directed from startPosition to endPosition", startVelocity);
        }
        double kept = endVelocity / startVelocity;
        if (!(kept >= 0 && kept < 1)) {
            String rule = "slower than startVelocity (" + Require.text(startVelocity) + ") and not against it";
            throw Require.refusal("endVelocity", rule, endVelocity);
        }
        double rate = Require.positive("the rate of slowing", (startVelocity - endVelocity) / distance);
        return new FrictionSimulation(tolerance, rate, startPosition, startVelocity, 0);
    }

    /** The rate of slowing, per second, that a drag stands for: {@code -ln(drag)}. */
    public static double rateOf(double drag) {
        if (!(drag > 0 && drag < 1)) {
            throw Require.refusal("drag", "above 0 and below 1", drag);
        }
        return -Math.log(drag);
    }

    /** How far a pure exponential coasts in a time. It tends to {@code velocity / rate}. */
    public static double distanceAfter(double rate, double velocity, double seconds) {
        return velocity * (-Math.expm1(-rate * seconds) / rate);
    }

    /** The velocity that a pure exponential has left after a time. */
    public static double velocityAfter(double rate, double velocity, double seconds) {
        return velocity * Math.exp(-rate * seconds);
    }

    /** Where it comes to rest. */
    public double finalX() {
        return finalX;
    }

    /** When it reaches a position, in seconds; infinity if it never does. */
    public double timeAtX(double x) {
        if (Require.number("x", x) == position) {
            return 0;
        }
        if (x < Math.min(position, finalX) || x > Math.max(position, finalX)) {
            return Double.POSITIVE_INFINITY;
        }
        if (x == finalX) {
            return finalTime;
        }
        double seconds = deceleration == 0
                ? -Math.log1p(-(x - position) / (finalX - position)) / rate
                : firstZero(t -> coastingX(t) - x, this::coastingDx);
        return Math.min(seconds, finalTime);
    }

    @Override
    public double x(double seconds) {
        return seconds > finalTime ? finalX : coastingX(seconds);
    }

    @Override
    public double dx(double seconds) {
        return seconds > finalTime ? 0 : coastingDx(seconds);
    }

    @Override
    public boolean isDone(double seconds) {
        return tolerance.isStill(dx(seconds));
    }

    private double coastingX(double seconds) {
        return position + distanceAfter(rate, velocity, seconds) - deceleration * seconds * seconds / 2;
    }

    private double coastingDx(double seconds) {
        return velocityAfter(rate, velocity, seconds) - deceleration * seconds;
    }

    /** Newton's method from zero. Both uses flatten out towards their root, so every step falls short of it. */
    private static double firstZero(DoubleUnaryOperator function, DoubleUnaryOperator slope) {
        double time = 0;
        for (int i = 0; i < MAX_NEWTON_STEPS; i++) {
            double next = time - function.applyAsDouble(time) / slope.applyAsDouble(time);
            if (!(next > time)) {
                break;
            }
            time = next;
        }
        return time;
    }
}
