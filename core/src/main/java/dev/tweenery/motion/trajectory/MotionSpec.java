package dev.tweenery.motion.trajectory;

import dev.tweenery.check.Require;
import dev.tweenery.motion.Motion;
import dev.tweenery.physics.Simulation;
import java.time.Duration;
import java.util.Objects;

/**
 * What a {@link Motion} is made of.
 *
 * @param pace how one pass moves
 * @param timing when the passes are played
 */
public record MotionSpec(Pace pace, Timing timing) implements Motion {

    /** One pass, with no delay. */
    public static MotionSpec once(Pace pace) {
        return new MotionSpec(pace, Timing.ONCE);
    }

    /** The spec of any motion. A user's own is one pass of its simulation. */
    public static MotionSpec of(Motion motion) {
        return motion instanceof MotionSpec spec ? spec : once(new Simulated(Objects.requireNonNull(motion, "motion")));
    }

    /** The spec of a transition's motion, which must play once. */
    public static MotionSpec ofTransition(Motion motion) {
        return of(motion).playedOnce("a transition");
    }

    /** This, in a form whose duration does not depend on the distance. */
    public MotionSpec withFixedDuration() {
        return pace instanceof Simulated simulated ? new MotionSpec(simulated.asTimed(), timing) : this;
    }

    /**
     * This, unless it repeats, and so might never arrive or end where it began.
     *
     * @param user what needs it to arrive, such as "a transition"
     */
    public MotionSpec playedOnce(String user) {
        if (timing.passes() != 1) {
            throw new IllegalArgumentException(user + "'s motion must play once, but this one repeats "
                    + (timing.passes() == Timing.FOREVER ? "forever" : timing.passes() + " times"));
        }
        return this;
    }

    @Override
    public Simulation simulate(double from, double to, double velocity) {
        NumberTrajectory trajectory =
                new Origin().trajectory(pace, from, Require.finite("to", to), Require.finite("velocity", velocity));
        return new Simulation() {
            @Override
            public double x(double seconds) {
                return isDone(seconds) ? to : trajectory.position(nanos(seconds), false);
            }

            @Override
            public double dx(double seconds) {
                return isDone(seconds) ? 0 : trajectory.velocity(nanos(seconds), false);
            }

            @Override
            public boolean isDone(double seconds) {
                return trajectory.isOver(nanos(seconds));
            }
        };
    }

    @Override
    public Motion delayed(Duration delay) {
        return new MotionSpec(pace, timing.withDelay(Require.nanos("delay", delay)));
    }

    @Override
    public Motion repeat(int passes) {
        Require.positive("passes", passes);
        return new MotionSpec(pace, timing.withPasses(passes));
    }

    @Override
    public Motion repeatForever() {
        if (pace instanceof Timed timed && timed.nanos() == 0) {
            throw new IllegalArgumentException("a motion that repeats forever needs a duration, but it was zero");
        }
        return new MotionSpec(pace, timing.withPasses(Timing.FOREVER));
    }

    @Override
    public Motion alternate() {
        return new MotionSpec(pace, timing.alternating());
    }

    @Override
    public Motion essential() {
        return new MotionSpec(pace, timing.asEssential());
    }

    private static long nanos(double seconds) {
        return Math.max(0, Math.round(seconds * 1e9));
    }
}
