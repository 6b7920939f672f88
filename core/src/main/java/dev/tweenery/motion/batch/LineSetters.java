package dev.tweenery.motion.batch;

import dev.tweenery.motion.Property;
import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.ObjDoubleConsumer;

/**
 * A column of {@link LineSetter}s whose writers are of one class. It copies their lines into one array, so that a frame
 * of colours or points visits nothing but the targets.
 */
final class LineSetters extends Setters {
    Property<?, ?>[] properties = {};
    BiConsumer<?, ?>[] writers = {};
    int[] dimensions = {};

    /** For each row, each component's start and then its end. */
    double[] ends = {};

    /** The room of each row in {@link #ends}, which is enough for the widest. */
    int stride;

    /** The array that writers are given, for each number of components. */
    double[][] vectors = {};

    LineSetters(LineSetter first) {
        super(first);
    }

    @Override
    public void set(int row, Object target, ObjDoubleConsumer<?> setter) {
        LineSetter added = (LineSetter) setter;
        int count = added.line.from.length;
        if (2 * count > stride) {
            widen(count);
        }
        targets[row] = target;
        properties[row] = added.property;
        writers[row] = added.writer;
        dimensions[row] = count;
        for (int i = 0; i < count; i++) {
            ends[stride * row + 2 * i] = added.line.from[i];
            ends[stride * row + 2 * i + 1] = added.line.to[i];
        }
    }

    private void widen(int count) {
        double[] wider = new double[2 * count * targets.length];
        for (int row = 0; row < targets.length; row++) {
            System.arraycopy(ends, stride * row, wider, 2 * count * row, stride);
        }
        ends = wider;
        stride = 2 * count;
        vectors = new double[count + 1][];
        for (int length = 0; length <= count; length++) {
            vectors[length] = new double[length];
        }
    }

    @Override
    public void move(int from, int to) {
        super.move(from, to);
        properties[to] = properties[from];
        writers[to] = writers[from];
        dimensions[to] = dimensions[from];
        System.arraycopy(ends, stride * from, ends, stride * to, stride);
    }

    /** A property may have captured a view. */
    @Override
    public void clear(int row) {
        super.clear(row);
        properties[row] = null;
        writers[row] = null;
    }

    @Override
    public void resize(int capacity) {
        super.resize(capacity);
        properties = Arrays.copyOf(properties, capacity);
        writers = Arrays.copyOf(writers, capacity);
        dimensions = Arrays.copyOf(dimensions, capacity);
        ends = Arrays.copyOf(ends, stride * capacity);
    }

    @Override
    public boolean write(double[] values, int count, Loops.Faults faults) {
        return loopsFor(count).writeLines(this, values, count, faults);
    }
}
