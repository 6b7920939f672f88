package dev.tweenery.motion.trajectory;

/** The trajectory of a single number. */
public abstract class NumberTrajectory extends Trajectory {
    private double start;
    private double end;

    /** Creates a trajectory between two numbers. */
    protected NumberTrajectory(double start, double end) {
        this.start = start;
        this.end = end;
    }

    final void setEnds(double newStart, double newEnd) {
        start = newStart;
        end = newEnd;
    }

    /** Where the pass begins. */
    public final double start() {
        return start;
    }

    /** Where the pass comes to rest. */
    public final double end() {
        return end;
    }

    /** The position at a time before the end. */
    public abstract double position(long nanos, boolean back);

    /** The velocity, per second, at a time before the end. */
    public abstract double velocity(long nanos, boolean back);

    @Override
    public final void position(long nanos, boolean back, double[] out) {
        out[0] = position(nanos, back);
    }

    @Override
    public final void velocity(long nanos, boolean back, double[] out) {
        out[0] = velocity(nanos, back);
    }

    @Override
    public final void extreme(boolean last, double[] out) {
        out[0] = last ? end : start;
    }

    @Override
    public final NumberTrajectory scalar() {
        return this;
    }
}
