package dev.tweenery.motion.course;

import org.jspecify.annotations.Nullable;

/** The course of a value that is written through its converter. */
public abstract class VectorCourse extends Course {
    private final double[] buffer;
    private @Nullable Object first;
    private @Nullable Object last;

    /** Creates a course of some number of components. */
    protected VectorCourse(int dimensions) {
        buffer = new double[dimensions];
    }

    /** Room for one position. Each course has its own, because a setter may start or write other runs. */
    public final double[] buffer() {
        return buffer;
    }

    /** Notes the values at the two ends, where known, since a conversion to numbers and back may not be exact. */
    public final VectorCourse between(@Nullable Object first, @Nullable Object last) {
        this.first = first;
        this.last = last;
        return this;
    }

    @Override
    public @Nullable Object restingValue(boolean atLast) {
        return extremeValue(atLast);
    }

    /** The value at one end, if it is known. */
    public final @Nullable Object extremeValue(boolean atLast) {
        return atLast ? last : first;
    }
}
