package dev.tweenery.motion.course;

/** The course of a single number. */
public abstract class NumberCourse extends Course {
    private final double start;
    private final double end;

    /** Creates a course between two numbers. */
    protected NumberCourse(double start, double end) {
        this.start = start;
        this.end = end;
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
    public final NumberCourse pacer() {
        return this;
    }
}
