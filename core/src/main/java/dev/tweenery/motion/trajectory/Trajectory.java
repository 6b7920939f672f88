package dev.tweenery.motion.trajectory;

import org.jspecify.annotations.Nullable;

/**
 * One pass of a motion, as an exact function of the nanoseconds since it began. Where a method takes {@code back}, it
 * asks for the returning pass of an alternating motion.
 */
public abstract class Trajectory {
    Trajectory() {}

    /** How long the pass takes, or {@link Timing#FOREVER}. */
    public abstract long duration();

    /** Whether the pass has ended by this time. */
    public boolean isOver(long nanos) {
        return nanos >= duration();
    }

    /** Writes the position's components. */
    public abstract void position(long nanos, boolean back, double[] out);

    /** Writes the velocity's components, per second. */
    public abstract void velocity(long nanos, boolean back, double[] out);

    /** Writes exactly the first position, or the last. */
    public abstract void extreme(boolean last, double[] out);

    /** Writes where the value belongs when the run is over, which is one of the ends. */
    public void rest(boolean last, double[] out) {
        extreme(last, out);
    }

    /** The value that {@link #rest} stands for, if it is known exactly. */
    public @Nullable Object restingValue(boolean last) {
        return null;
    }

    /** False for a trajectory that something else moves, so that it has a velocity though its run is paused. */
    public boolean followsClock() {
        return true;
    }

    /** For one that something else moves, the stack of the call that set that up. */
    public @Nullable Throwable site() {
        return null;
    }

    /** The one number that sets the whole position, if there is one; that is what a batch can compute. */
    public abstract @Nullable NumberTrajectory scalar();

    /** The energy at which a spring counts as resting, for the next one to inherit; zero for other trajectories. */
    public double restEnergy() {
        return 0;
    }
}
