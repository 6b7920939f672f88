package dev.tweenery.physics;

import dev.tweenery.check.Require;

/**
 * A fling as on Android, in logical pixels. It goes as far as Android's does, and the distance that is left is a power
 * of the time that is left, so a fling restarted from any point of its path follows the same path.
 */
public final class ClampingScrollSimulation implements Simulation {
    /** Android's scroll friction. */
    public static final double DEFAULT_FRICTION = 0.015;

    private static final double EXPONENT = Math.log(0.78) / Math.log(0.9);
    private static final double INFLEXION = 0.35;
    /** Gravity in logical pixels (160 to the inch), times Android's tuning factor. */
    private static final double GRAVITY = 9.80665 * 39.37 * 160 * 0.84;

    private final double position;
    private final double velocity;
    private final double duration;

    /** A fling with the default friction. */
    public ClampingScrollSimulation(double position, double velocity) {
        this(position, velocity, DEFAULT_FRICTION);
    }

    /** A fling that stops the sooner the greater its friction is. */
    public ClampingScrollSimulation(double position, double velocity, double friction) {
        this.position = Require.finite("position", position);
        this.velocity = Require.finite("velocity", velocity);
        double relativeSpeed = INFLEXION * Math.abs(velocity) / (Require.positive("friction", friction) * GRAVITY);
        duration = EXPONENT * INFLEXION * Math.pow(relativeSpeed, 1 / (EXPONENT - 1));
        Require.finite("the distance of the fling", velocity * duration);
    }

    @Override
    public double x(double seconds) {
        return position + velocity * duration / EXPONENT * (1 - Math.pow(shareLeft(seconds), EXPONENT));
    }

    @Override
    public double dx(double seconds) {
        return velocity * Math.pow(shareLeft(seconds), EXPONENT - 1);
    }

    @Override
    public boolean isDone(double seconds) {
        return seconds >= duration;
    }

    private double shareLeft(double seconds) {
        return isDone(seconds) ? 0 : Math.min(1 - seconds / duration, 1);
    }
}
