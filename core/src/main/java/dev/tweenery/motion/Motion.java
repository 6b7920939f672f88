package dev.tweenery.motion;

import dev.tweenery.check.CheckReturnValue;
import dev.tweenery.check.Require;
import dev.tweenery.curve.Curve;
import dev.tweenery.motion.trajectory.MotionSpec;
import dev.tweenery.motion.trajectory.Sprung;
import dev.tweenery.motion.trajectory.Timed;
import dev.tweenery.physics.Simulation;
import dev.tweenery.physics.Spring;
import java.time.Duration;
import java.util.Objects;

/**
 * How a value travels to its target. A motion is immutable, so one constant can serve any number of runs, on any
 * thread.
 *
 * <p>Implement {@link #simulate} for a motion of your own. It takes over, repeats and is reduced like any other.
 */
@FunctionalInterface
public interface Motion {
    /**
     * Follows a curve for a fixed time. When it takes over from another run it starts at that run's position, and the
     * curve alone sets its speed.
     */
    @CheckReturnValue
    static Motion timed(Duration duration, Curve curve) {
        return MotionSpec.once(new Timed(Require.nanos("duration", duration), Objects.requireNonNull(curve, "curve")));
    }

    /**
     * Moves on a spring, which keeps the position and the velocity of a run that it takes over from. It ends when it
     * can no longer stray from the target by 0.05% of the distance that it set out to travel.
     */
    @CheckReturnValue
    static Motion spring(Spring spring) {
        return MotionSpec.once(new Sprung(Objects.requireNonNull(spring, "spring")));
    }

    /**
     * Moves on a spring that seems to take the given time. A bounce of 0 does not overshoot, and 0.3 is lively. The
     * last, invisible part of the movement takes longer.
     */
    @CheckReturnValue
    static Motion spring(Duration duration, double bounce) {
        return spring(Spring.withDurationAndBounce(duration, bounce));
    }

    /**
     * One pass of this motion, for one number. The run ends when the simulation is first done, exactly on the target.
     *
     * @param velocity per second: that of whatever the run takes over from, or zero
     */
    Simulation simulate(double from, double to, double velocity);

    /** This motion, after standing at its start for a time. */
    @CheckReturnValue
    default Motion delayed(Duration delay) {
        return MotionSpec.of(this).delayed(delay);
    }

    /** This motion, played a number of times in all. Every pass is alike, so none inherits a velocity. */
    @CheckReturnValue
    default Motion repeat(int passes) {
        return MotionSpec.of(this).repeat(passes);
    }

    /** This motion, played until something stops it. */
    @CheckReturnValue
    default Motion repeatForever() {
        return MotionSpec.of(this).repeatForever();
    }

    /** This motion, with every second pass going back: a curve plays in reverse, and a spring springs back. */
    @CheckReturnValue
    default Motion alternate() {
        return MotionSpec.of(this).alternate();
    }

    /** This motion, played even under reduced motion, because it carries meaning, as a progress indicator does. */
    @CheckReturnValue
    default Motion essential() {
        return MotionSpec.of(this).essential();
    }
}
