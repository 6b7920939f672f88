package dev.tweenery.motion.batch;

import dev.tweenery.check.Require;
import java.util.Arrays;
import java.util.function.ObjDoubleConsumer;

/**
 * A batch that computes all its values first and then writes them, which is faster than doing both at once. A value that
 * is not finite is not written.
 */
abstract class WritingBatch extends Batch implements Loops.Faults {
    private final Setters setters;

    double[] values = {};

    WritingBatch(ObjDoubleConsumer<?> setter) {
        setters = Setters.like(setter);
    }

    final Object setterKind() {
        return setters.kind();
    }

    final int admit(BatchEntry entry, long deadline, Object target, ObjDoubleConsumer<?> setter) {
        int row = admit(entry, deadline);
        setters.set(row, target, setter);
        return row;
    }

    /** Fills {@link #values}, unless advancing has. */
    void compute(long now) {}

    /** Sends the values for this time to their setters. */
    final void write(long now) {
        if (isEmpty()) {
            return;
        }
        compute(now);
        for (int i = 0; i < gapCount; i++) {
            values[gaps[i]] = Double.NaN;
        }
        // A curve that fails may have emptied the batch.
        if (!isEmpty() && !setters.write(values, size, this)) {
            failUnwritten();
        }
    }

    /** Fails the entries whose values are not finite. */
    void failUnwritten() {
        for (int row = 0; row < size; row++) {
            if (entries[row] != null && !Double.isFinite(values[row])) {
                failed(row, Require.refusal("a curve's value", "finite", values[row]));
            }
        }
    }

    @Override
    public final void failed(int row, Throwable error) {
        BatchEntry entry = entries[row];
        if (entry != null) {
            entry.fail(error);
        }
    }

    @Override
    void remove(int row) {
        super.remove(row);
        values[row] = Double.NaN;
        if (isEmpty()) {
            setters.releaseCommon();
        }
    }

    @Override
    void resize(int capacity) {
        super.resize(capacity);
        setters.resize(capacity);
        values = Arrays.copyOf(values, capacity);
    }

    @Override
    void move(int from, int to) {
        super.move(from, to);
        setters.move(from, to);
    }

    @Override
    void clear(int row) {
        super.clear(row);
        setters.clear(row);
    }
}
