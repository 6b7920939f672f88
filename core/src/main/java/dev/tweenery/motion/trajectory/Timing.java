package dev.tweenery.motion.trajectory;

/**
 * Lays the passes of a trajectory end to end. A run's own time counts from the start of the delay.
 *
 * @param delay nanoseconds before the first pass
 * @param passes how many there are, or {@link #FOREVER}
 * @param alternate whether odd passes go back
 * @param essential whether it plays under reduced motion
 */
public record Timing(long delay, long passes, boolean alternate, boolean essential) {
    /** A count or a duration that has no end. */
    public static final long FOREVER = Long.MAX_VALUE;

    /** The pass that a time within the delay falls in. */
    public static final long BEFORE = -1;

    /** The pass that a time after the last one falls in. */
    public static final long AFTER = Long.MAX_VALUE;

    /** One pass, at once. */
    public static final Timing ONCE = new Timing(0, 1, false, false);

    /** This, with another delay. */
    public Timing withDelay(long nanos) {
        return new Timing(nanos, passes, alternate, essential);
    }

    /** This, with another count. */
    public Timing withPasses(long count) {
        return new Timing(delay, count, alternate, essential);
    }

    /** This, with odd passes going back. */
    public Timing alternating() {
        return new Timing(delay, passes, true, essential);
    }

    /** This, exempt from reduced motion. */
    public Timing asEssential() {
        return new Timing(delay, passes, alternate, true);
    }

    /** Whether it is one pass with no delay, which reduced motion leaves out. */
    public boolean isPlain() {
        return delay == 0 && passes == 1 && !essential;
    }

    /** The delay and all passes of the given length together, or {@link #FOREVER}. */
    public long total(long passNanos) {
        // Beyond a century, the end is of no interest and sums would overflow.
        return (double) passNanos * (double) passes > 4e18 ? FOREVER : delay + passNanos * passes;
    }

    /** The pass that a time falls in, from 0, or {@link #BEFORE} or {@link #AFTER}. */
    public long passAt(Trajectory trajectory, long time) {
        long elapsed = time - delay;
        if (elapsed < 0) {
            return BEFORE;
        }
        if (time == FOREVER) {
            return AFTER;
        }
        if (passes == 1) {
            // A spring can tell that it is over far more cheaply than it can tell when.
            return trajectory.isOver(elapsed) ? AFTER : 0;
        }
        long length = trajectory.duration();
        return length == 0 || elapsed / length >= passes ? AFTER : elapsed / length;
    }

    /** Writes the position at a time. */
    public void position(Trajectory trajectory, long time, double[] out) {
        position(trajectory, time, passAt(trajectory, time), out);
    }

    void position(Trajectory trajectory, long time, long pass, double[] out) {
        if (pass == BEFORE || pass == AFTER) {
            trajectory.extreme(pass == AFTER && !endsAtStart(), out);
        } else {
            trajectory.position(time - startOf(trajectory, pass), goesBack(pass), out);
        }
    }

    /** Writes the velocity at a time, when time passes at the given speed. */
    public void velocity(Trajectory trajectory, long time, double speed, double[] out) {
        velocity(trajectory, time, passAt(trajectory, time), speed, out);
    }

    void velocity(Trajectory trajectory, long time, long pass, double speed, double[] out) {
        boolean moving = pass != BEFORE && pass != AFTER && speed != 0;
        if (moving) {
            trajectory.velocity(time - startOf(trajectory, pass), goesBack(pass), out);
        }
        for (int i = 0; i < out.length; i++) {
            out[i] = moving ? out[i] * speed : 0;
        }
    }

    /** When a pass starts. */
    public long startOf(Trajectory trajectory, long pass) {
        return pass == 0 ? delay : delay + pass * trajectory.duration();
    }

    /** Whether a pass goes back. */
    public boolean goesBack(long pass) {
        return alternate && (pass & 1) == 1;
    }

    /** Whether the value belongs at the start of the trajectory: the last pass goes back, or there is no last pass. */
    public boolean comesBack() {
        return passes == FOREVER || endsAtStart();
    }

    /** Whether the last pass goes back, so that the run ends where it began. */
    public boolean endsAtStart() {
        return passes != FOREVER && goesBack(passes - 1);
    }
}
