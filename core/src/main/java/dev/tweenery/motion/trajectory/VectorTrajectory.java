package dev.tweenery.motion.trajectory;

import org.jspecify.annotations.Nullable;

/** The trajectory of a value that is written through its converter. */
public abstract class VectorTrajectory extends Trajectory {
    private final double[] buffer;
    private @Nullable Object first;
    private @Nullable Object last;

    /** Creates a trajectory of some number of components. */
    protected VectorTrajectory(int dimensions) {
        buffer = new double[dimensions];
    }

    /** Room for one position. Each trajectory has its own, because a setter may start or write other runs. */
    public final double[] buffer() {
        return buffer;
    }

    /** Notes the values at the two ends, where known, since a conversion to numbers and back may not be exact. */
    public final VectorTrajectory between(@Nullable Object first, @Nullable Object last) {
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
