package dev.tweenery.motion.batch;

import dev.tweenery.check.Require;
import dev.tweenery.curve.Curve;
import dev.tweenery.interpolation.Mix;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/** The code that {@link LoopCopies} copies. It must stay one class file: no lambdas and no nested classes. */
final class LoopBodies implements Loops {
    @Override
    public void ease(Curve curve, double now, TimedBatch batch) {
        double[] origins = batch.origins;
        double[] spans = batch.spans;
        double[] starts = batch.starts;
        double[] distances = batch.distances;
        double[] values = batch.values;
        for (int i = 0, count = batch.size; i < count; i++) {
            try {
                values[i] = starts[i] + distances[i] * curve.transform(TimedBatch.progress(now, origins[i], spans[i]));
            } catch (Throwable error) {
                values[i] = Double.NaN;
                batch.failed(i, error);
            }
        }
    }

    @Override
    public void easeEach(@Nullable Curve curve, double now, TimedBatch batch) {
        for (int i = 0; i < batch.size; i++) {
            try {
                // Outside a vector, a branch is quicker than min and max.
                double t = (now - batch.origins[i]) / batch.spans[i];
                double eased = (curve != null ? curve : batch.curves[i]).transform(t > 0 ? (t < 1 ? t : 1) : 0);
                batch.values[i] = batch.starts[i] + batch.distances[i] * eased;
            } catch (Throwable error) {
                batch.values[i] = Double.NaN;
                batch.failed(i, error);
            }
        }
    }

    @Override
    public boolean write(
            Object[] targets,
            @Nullable ObjDoubleConsumer<Object> common,
            ObjDoubleConsumer<Object> @Nullable [] each,
            double[] values,
            int count,
            Faults faults) {
        boolean all = true;
        for (int i = 0; i < count; i++) {
            double value = values[i];
            if (Double.isFinite(value)) {
                try {
                    (each == null ? Objects.requireNonNull(common) : each[i]).accept(targets[i], value);
                } catch (Throwable error) {
                    faults.failed(i, error);
                }
            } else {
                all &= targets[i] == null;
            }
        }
        return all;
    }

    @Override
    @SuppressWarnings("unchecked") // A writer is only ever called with the target that it came with.
    public boolean writeLines(LineSetters column, double[] values, int count, Faults faults) {
        Object[] targets = column.targets;
        BiConsumer<?, ?>[] writers = column.writers;
        int[] dimensions = column.dimensions;
        double[][] vectors = column.vectors;
        double[] ends = column.ends;
        int stride = column.stride;
        boolean all = true;
        for (int i = 0; i < count; i++) {
            double progress = values[i];
            if (Double.isFinite(progress)) {
                try {
                    double[] vector = vectors[dimensions[i]];
                    if (!mix(ends, stride * i, progress, vector)) {
                        mixExactly(ends, stride * i, progress, vector, column.properties[i].name());
                    }
                    ((BiConsumer<Object, double[]>) writers[i]).accept(targets[i], vector);
                } catch (Throwable error) {
                    faults.failed(i, error);
                }
            } else {
                all &= targets[i] == null;
            }
        }
        return all;
    }

    /** Mixes a point or a colour with no loop, which would cost more than its body, and says whether that will do. */
    private static boolean mix(double[] ends, int at, double progress, double[] vector) {
        if (vector.length != 2 && vector.length != 4) {
            return false;
        }
        vector[0] = ends[at] + (ends[at + 1] - ends[at]) * progress;
        vector[1] = ends[at + 2] + (ends[at + 3] - ends[at + 2]) * progress;
        double sum = vector[0] + vector[1];
        if (vector.length == 4) {
            vector[2] = ends[at + 4] + (ends[at + 5] - ends[at + 4]) * progress;
            vector[3] = ends[at + 6] + (ends[at + 7] - ends[at + 6]) * progress;
            sum += vector[2] + vector[3];
        }
        return progress != 1 && Double.isFinite(sum);
    }

    private static void mixExactly(double[] ends, int at, double progress, double[] vector, String name) {
        for (int i = 0; i < vector.length; i++) {
            vector[i] = Require.finite(name, Mix.of(ends[at + 2 * i], ends[at + 2 * i + 1], progress));
        }
    }
}
