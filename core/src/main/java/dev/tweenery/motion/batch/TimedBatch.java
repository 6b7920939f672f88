package dev.tweenery.motion.batch;

import dev.tweenery.curve.Curve;
import java.util.Arrays;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Runs on one curve. Each is {@code start + distance * curve((now - origin) / span)}; speed and direction are folded
 * into the origin and the span. Each step of that is a loop of its own, so that the JIT can vectorise it.
 */
class TimedBatch extends WritingBatch {
    /** Fewer runs than this get no table, which bounds its memory at about 256 bytes a run. */
    private static final int BUSY = 32;

    double[] origins = {};
    double[] spans = {};
    double[] starts = {};
    double[] distances = {};

    private byte[] cycles = {};

    private final Curve curve;
    private Curve kernel;
    private Loops loops = Loops.SHARED;
    private int evaluations;

    /** A table that will be the kernel once it is whole. */
    private @Nullable CurveTable unfinished;

    TimedBatch(Curve curve, ObjDoubleConsumer<?> setter) {
        super(setter);
        this.curve = curve;
        this.kernel = curve;
    }

    final boolean serves(Curve other, Object setterKind) {
        return setterKind() == setterKind
                && (curve == other || (curve.getClass() == other.getClass() && curve.equals(other)));
    }

    final Curve curve() {
        return curve;
    }

    void set(int row, double origin, double span, double start, double end) {
        origins[row] = origin;
        spans[row] = span;
        starts[row] = start;
        distances[row] = end - start;
    }

    final void setCycle(int row, Cycle cycle) {
        cycles[row] = cycle.code;
    }

    /** Visiting a run costs more than a pass of frames does, so endless ones go into their next pass right here. */
    @Override
    final long renew(int row, long deadline, long now) {
        double span = spans[row];
        long next = deadline + (long) Math.abs(span);
        if (cycles[row] == Cycle.NONE.code || now == deadline || now >= next) {
            return deadline;
        }
        if (cycles[row] == Cycle.REPEAT.code) {
            origins[row] += span;
        } else {
            origins[row] += span > 0 ? 2 * span : 0;
            spans[row] = -span;
        }
        return next;
    }

    @Override
    final void compute(long now) {
        if (size - gapCount >= BUSY) {
            speedUp();
        }
        progress((double) now, origins, spans, values, size);
        loops.ease(kernel, values, size, this);
        scale((double) now);
    }

    /** Spends no more on a table in one frame than on the runs, since many batches may want theirs in the same frame. */
    private void speedUp() {
        if (loops == Loops.SHARED && (evaluations += size) >= Loops.WORTH_A_COPY) {
            loops = Loops.dedicatedTo(curve.getClass());
            unfinished = CurveTable.suits(curve) ? new CurveTable(curve) : null;
        }
        if (unfinished != null && unfinished.fill(size)) {
            kernel = unfinished;
            loops = Loops.dedicatedTo(CurveTable.class);
            unfinished = null;
        }
    }

    private static void progress(double now, double[] origins, double[] spans, double[] out, int count) {
        for (int i = 0; i < count; i++) {
            out[i] = Math.min(1, Math.max(0, (now - origins[i]) / spans[i]));
        }
    }

    /** Turns eased progress into values. */
    void scale(double now) {
        double[] values = this.values;
        double[] starts = this.starts;
        double[] distances = this.distances;
        for (int i = 0, count = size; i < count; i++) {
            values[i] = starts[i] + distances[i] * values[i];
        }
    }

    @Override
    void resize(int capacity) {
        super.resize(capacity);
        cycles = Arrays.copyOf(cycles, capacity);
        origins = Arrays.copyOf(origins, capacity);
        spans = Arrays.copyOf(spans, capacity);
        starts = Arrays.copyOf(starts, capacity);
        distances = Arrays.copyOf(distances, capacity);
    }

    @Override
    void move(int from, int to) {
        super.move(from, to);
        cycles[to] = cycles[from];
        origins[to] = origins[from];
        spans[to] = spans[from];
        starts[to] = starts[from];
        distances[to] = distances[from];
    }
}
