package dev.tweenery.motion.batch;

import dev.tweenery.curve.Curve;
import java.util.Objects;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/** The code that {@link LoopCopies} copies. It must stay one class file: no lambdas and no nested classes. */
final class LoopBodies implements Loops {
    @Override
    public void ease(Curve curve, double[] values, int count, Faults faults) {
        for (int i = 0; i < count; i++) {
            try {
                values[i] = curve.transform(values[i]);
            } catch (Throwable error) {
                values[i] = Double.NaN;
                faults.failed(i, error);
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
                all = false;
            }
        }
        return all;
    }
}
