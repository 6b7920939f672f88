package dev.tweenery.motion.batch;

import dev.tweenery.curve.Curve;
import java.util.function.ObjDoubleConsumer;

/**
 * The two hot loops that call a user's code.
 *
 * <p>The JIT keeps one record of receiver classes for each call site, and stops inlining once it has seen three. A loop
 * that all curves and setters share therefore pays for a real call on every element. A large lane avoids that with a
 * copy of the loops' class that only ever calls one class.
 */
public interface Loops {
    /** The lane size from which a copy, or a table for the curve, repays the making. */
    int WORTH_A_COPY = 128;

    /** The loops for small lanes. */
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

    /** Replaces each fraction by the curve's value there, or by NaN if the curve fails. */
    void ease(Curve curve, double[] values, int count, Faults faults);

    /** Gives each value that is not NaN to its setter, which must be an {@link ObjDoubleConsumer} of its target. */
    void write(Object[] targets, Object[] setters, double[] values, int count, Faults faults);

    /** Hears of elements that threw; the loop goes on with the next. */
    interface Faults {
        /** Takes the error of one element. */
        void failed(int index, Throwable error);
    }
}
