package dev.tweenery.nativedriver.protocol;

import dev.tweenery.check.Require;
import dev.tweenery.curve.Curves;
import dev.tweenery.motion.trajectory.DecayTrajectory;
import dev.tweenery.motion.trajectory.NumberTrajectory;
import dev.tweenery.motion.trajectory.SpringSteps;
import dev.tweenery.motion.trajectory.Timed;
import dev.tweenery.motion.trajectory.TimedTrajectory;
import dev.tweenery.physics.Spring;
import java.util.OptionalDouble;

/** The description of an animation, apart from its target, which tracking supplies anew on every update. */
public sealed interface DriverConfig {
    /** The count of iterations that has no end. */
    int ENDLESS = -1;

    /** How often it plays, or {@link #ENDLESS}. */
    int iterations();

    /** How many numbers it holds that it shares with no earlier config. */
    default int size() {
        return 0;
    }

    /** One iteration. This may refuse. A spring takes over the velocity, per second, if there is one. */
    NumberTrajectory trajectory(double from, double to, OptionalDouble velocity, SpringSteps springs);

    /** What the trajectory's clock reads on the frame that it starts from: a first frame, or the last of its forerunner. */
    long lead(boolean resumed);

    /** A trajectory that goes nowhere, in one frame or in none. */
    static NumberTrajectory standing(double at, boolean lasts) {
        return new TimedTrajectory(new Timed(lasts ? FrameTable.nanosOf(1) : 0, Curves.LINEAR), at, at);
    }

    /** A table of progress. */
    record Frames(FrameTable table, int iterations, int size) implements DriverConfig {
        @Override
        public NumberTrajectory trajectory(double from, double to, OptionalDouble velocity, SpringSteps springs) {
            if (table.pace().nanos() == 0) {
                return standing(to, iterations == ENDLESS);
            }
            Require.finite("the furthest value", Math.abs(from) + Math.abs(to - from) * table.reach());
            return new TimedTrajectory(table.pace(), from, to);
        }

        @Override
        public long lead(boolean resumed) {
            return FrameTable.SLACK_NANOS;
        }
    }

    /** A spring, with its velocity and its speed of rest per second. */
    record Sprung(
            Spring spring,
            double initialVelocity,
            boolean clamped,
            double restSpeed,
            double restDistance,
            int iterations)
            implements DriverConfig {
        @Override
        public NumberTrajectory trajectory(double from, double to, OptionalDouble velocity, SpringSteps springs) {
            return ThresholdSpring.of(this, springs.of(spring), from, to, velocity.orElse(initialVelocity));
        }

        @Override
        public long lead(boolean resumed) {
            return 0;
        }
    }

    /** Friction, with its velocity and its rate of slowing per second. */
    record Coasting(double initialVelocity, double rate, int iterations) implements DriverConfig {
        /** A tenth of a unit in 16 ms. */
        private static final double REST_SPEED = 0.1 / 0.016;

        @Override
        public NumberTrajectory trajectory(double from, double to, OptionalDouble velocity, SpringSteps springs) {
            double seconds = Math.log(Math.abs(initialVelocity) / REST_SPEED) / rate;
            return seconds > 0
                    ? new DecayTrajectory(from, initialVelocity, rate, seconds)
                    : standing(from, iterations == ENDLESS);
        }

        /** A fling has already moved on its first frame, or it would hitch as the finger lifts. */
        @Override
        public long lead(boolean resumed) {
            return resumed ? 0 : 16_000_000;
        }
    }
}
