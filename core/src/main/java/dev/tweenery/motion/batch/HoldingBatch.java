package dev.tweenery.motion.batch;

import dev.tweenery.check.Require;
import dev.tweenery.curve.Curve;
import dev.tweenery.motion.trajectory.TimedTrajectory;
import java.util.Arrays;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * A timed batch for a clock that jumps about. Before and after its span an entry holds its exact start or end, so it can
 * keep its row across any seek, and a value that has not changed is not written again.
 */
final class HoldingBatch extends TimedBatch {
    private double[] ends = {};
    private double[] written = {};

    HoldingBatch(@Nullable Curve curve, ObjDoubleConsumer<?> setter) {
        super(curve, setter);
    }

    @Override
    void set(int row, double origin, double span, TimedTrajectory trajectory) {
        super.set(row, origin, span, trajectory);
        ends[row] = trajectory.end();
        written[row] = Double.NaN;
    }

    @Override
    void compute(long time) {
        super.compute(time);
        double now = (double) time;
        double[] values = this.values;
        double[] written = this.written;
        for (int i = 0, count = size; i < count; i++) {
            // Progress times the square of the span, which has its sign and needs no division.
            double along = (now - origins[i]) * spans[i];
            double value = along < 0 ? starts[i] : along >= spans[i] * spans[i] ? ends[i] : values[i];
            values[i] = value == written[i] ? Double.NaN : value;
            written[i] = value;
            if (!Double.isFinite(value)) {
                failed(i, Require.refusal("a curve's value", "finite", value));
            }
        }
    }

    /** Here NaN means unchanged, and {@link #compute} has dealt with the faults. */
    @Override
    void failUnwritten() {}

    @Override
    void resize(int capacity) {
        super.resize(capacity);
        ends = Arrays.copyOf(ends, capacity);
        written = Arrays.copyOf(written, capacity);
    }

    @Override
    void move(int from, int to) {
        super.move(from, to);
        ends[to] = ends[from];
        written[to] = written[from];
    }
}
