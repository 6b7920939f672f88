package dev.tweenery.benchmarks.workload;

/** An underdamped spring of unit mass, by the textbook's solution. */
public record Oscillator(double stiffness, double damping) {
    /** The rate at which the swing dies away, per second. */
    public double decay() {
        return damping / 2;
    }

    /** The frequency of the swing, in radians per second. */
    public double frequency() {
        return Math.sqrt(stiffness - decay() * decay());
    }

    /** The displacement some seconds after it was {@code x}, with velocity {@code v}. */
    public double displacement(double x, double v, double seconds) {
        double angle = frequency() * seconds;
        return Math.exp(-decay() * seconds) * (x * Math.cos(angle) + (v + decay() * x) / frequency() * Math.sin(angle));
    }

    /** The velocity at that time. It obeys the same equation, starting from the velocity and the acceleration. */
    public double velocity(double x, double v, double seconds) {
        return displacement(v, -stiffness * x - damping * v, seconds);
    }
}
