package dev.tweenery.motion.batch;

import java.util.Arrays;
import java.util.function.BiConsumer;
import java.util.function.ObjDoubleConsumer;

/**
 * A column of the {@link LineSetter}s of one property. It copies their lines into one array, so that a frame of colours
 * or points visits nothing but the targets.
 */
final class LineSetters extends Setters {
    private final String name;
    private final BiConsumer<Object, double[]> writer;
    private final double[] vector;

    /** For each row, each component's start and then its end. */
    private double[] ends = {};

    LineSetters(LineSetter first) {
        super(first);
        name = first.property.name();
        writer = first.property.writer();
        vector = new double[first.line.from.length];
    }

    @Override
    public void set(int row, Object target, ObjDoubleConsumer<?> setter) {
        LineSetter added = (LineSetter) setter;
        targets[row] = target;
        for (int i = 0, at = 2 * vector.length * row; i < vector.length; i++, at += 2) {
            ends[at] = added.line.from[i];
            ends[at + 1] = added.line.to[i];
        }
    }

    @Override
    public void move(int from, int to) {
        super.move(from, to);
        int stride = 2 * vector.length;
        System.arraycopy(ends, stride * from, ends, stride * to, stride);
    }

    @Override
    public void resize(int capacity) {
        super.resize(capacity);
        ends = Arrays.copyOf(ends, 2 * vector.length * capacity);
    }

    @Override
    public boolean write(double[] values, int count, Loops.Faults faults) {
        return loopsFor(writer.getClass(), count)
                .writeLines(targets, writer, name, ends, vector, values, count, faults);
    }
}
