package dev.tweenery.react.input;

import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Simulation;

/**
 * A cubic that sets off at the speed that it is given, and slows to a stop at its target. Unlike a spring it never
 * overshoots, which would show what is beyond the content's end, and it has no tail to delay the end of the momentum.
 */
record Glide(double seconds) implements Motion {
    static final Glide QUICK = new Glide(0.25);

    private static final double LONGEST_SECONDS = 1.5;

    /** Per second. A slower release glides as if it had this speed. */
    private static final double BRISK = 2500;

    /** A steeper start would overshoot. */
    private static final double STEEPEST = 3;

    /** The glide that brakes evenly over a distance. */
    static Glide braking(double distance, double velocity) {
        double seconds = 2 * Math.abs(distance) / Math.max(BRISK, Math.abs(velocity));
        return new Glide(Math.max(QUICK.seconds, Math.min(LONGEST_SECONDS, seconds)));
    }

    @Override
    public Simulation simulate(double from, double to, double velocity) {
        double distance = to - from;
        double slope = distance == 0 ? 0 : Math.max(0, Math.min(STEEPEST, velocity * seconds / distance));
        return new Simulation() {
            @Override
            public double x(double time) {
                double t = Math.min(1, time / seconds);
                return from + distance * t * (t * (3 - 2 * t) + slope * (1 - t) * (1 - t));
            }

            @Override
            public double dx(double time) {
                double t = Math.min(1, time / seconds);
                return distance / seconds * (1 - t) * (6 * t + slope * (1 - 3 * t));
            }

            @Override
            public boolean isDone(double time) {
                return time >= seconds;
            }
        };
    }
}
