package dev.tweenery.motion.batch;

import dev.tweenery.check.Require;
import dev.tweenery.curve.Curve;
import java.util.function.ObjDoubleConsumer;

/** The code that {@link LoopCopies} copies. It must stay one class file: no lambdas and no nested classes. */
final class LoopBodies implements Loops {
    @Override
    public void ease(Curve curve, double[] values, int count, Faults faults) {
        for (int i = 0; i < count; i++) {
            try {
                // Rounding can leave a fraction a hair outside its range.
                double fraction = values[i];
                double eased = curve.transform(fraction < 0 ? 0 : fraction > 1 ? 1 : fraction);
                values[i] = Require.finite("a curve's value", eased);
            } catch (Throwable error) {
                values[i] = Double.NaN;
                faults.failed(i, error);
            }
        }
    }

    @Override
    @SuppressWarnings("unchecked") // Each setter was stored together with a target of its type.
    public void write(Object[] targets, Object[] setters, double[] values, int count, Faults faults) {
        for (int i = 0; i < count; i++) {
            double value = values[i];
            if (!Double.isNaN(value)) {
                try {
                    ((ObjDoubleConsumer<Object>) setters[i]).accept(targets[i], value);
                } catch (Throwable error) {
                    faults.failed(i, error);
                }
            }
        }
    }
}
