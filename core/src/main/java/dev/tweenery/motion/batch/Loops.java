package dev.tweenery.motion.batch;

import dev.tweenery.curve.Curve;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * The hot loops that call a user's code.
 *
 * <p>The JIT keeps one record of receiver classes for each call site, and stops inlining once it has seen three. A loop
 * that all curves and setters share therefore pays for a real call on every element. A busy batch avoids that with a
 * copy of the loops' class that only ever calls one class.
 */
public interface Loops {
    /** The number of calls after which a batch gets a copy. Most short runs never repay the making. */
    int WORTH_A_COPY = 4096;

    /** The loops that every batch begins with. */
    Loops SHARED = new LoopBodies();

    /** Loops for calling one class of curve or setter. */
    static Loops dedicatedTo(Class<?> callee) {
        try {
            return LoopCopies.of(callee);
        } catch (LinkageError | UnsupportedOperationException cannotDefineClasses) {
            // Android and ahead-of-time images. Only speed is lost.
            return new LoopBodies();
        }
    }

    /** Computes the value of each row of a batch on one curve, or NaN where that fails. */
    void ease(Curve curve, double now, TimedBatch batch);

    /** As {@link #ease}, with no vectors, and with each row's own curve if none is given. */
    void easeEach(@Nullable Curve curve, double now, TimedBatch batch);

    /** Gives each finite value to its own setter, or else the common one, and says whether all that have a target were finite. */
    boolean write(
            Object[] targets,
            @Nullable ObjDoubleConsumer<Object> common,
            ObjDoubleConsumer<Object> @Nullable [] each,
            double[] values,
            int count,
            Faults faults);

    /** As {@link #write}, where each value is a progress along a line. */
    boolean writeLines(LineSetters column, double[] values, int count, Faults faults);

    /** Hears of elements that threw; the loop goes on with the next. */
    interface Faults {
        /** Takes the error of one element. */
        void failed(int index, Throwable error);
    }
}
