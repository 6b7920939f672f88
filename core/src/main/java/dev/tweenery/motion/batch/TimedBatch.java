package dev.tweenery.motion.batch;

import dev.tweenery.curve.Curve;
import dev.tweenery.curve.Curves;
import dev.tweenery.motion.trajectory.TimedTrajectory;
import java.util.Arrays;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Timed runs. Each is {@code start + distance * curve((now - origin) / span)}; speed and direction are folded into the
 * origin and the span. The rows share one curve, so that the JIT can vectorise their loop, except in a <em>mixed</em> batch,
 * which takes the runs whose curves are too rare for a batch each.
 */
class TimedBatch extends WritingBatch {
    /** Fewer runs than this get no table, which bounds its memory at about 1 KB a run. */
    private static final int FEWEST_FOR_A_TABLE = 8;

    /** Setting up a vectorised loop costs as much as computing this many rows singly. */
    private static final int FEWEST_FOR_VECTORS = 24;

    /** A curve is common if it is in so many of a mixed batch's last rows. */
    private static final int COMMON = 4;

    private static final int LAST_ROWS = 32;

    double[] origins = {};
    double[] spans = {};
    double[] starts = {};
    double[] distances = {};

    private byte[] cycles = {};

    /** The curve of every row, or null if each has its own in {@link #curves}. */
    private final @Nullable Curve curve;

    Curve[] curves = {};
    private Loops loops = Loops.SHARED;
    private int evaluations;
    private @Nullable CurveTable table;

    TimedBatch(@Nullable Curve curve, ObjDoubleConsumer<?> setter) {
        super(setter);
        this.curve = curve;
    }

    final boolean serves(Curve other, Object setterKind) {
        return setterKind() == setterKind && curve != null && same(curve, other);
    }

    final @Nullable Curve curve() {
        return curve;
    }

    /** Whether this mixed batch has a curve often enough that it should get a batch of its own. */
    final boolean hasOften(Curve other) {
        int count = 0;
        for (int row = Math.max(0, size - LAST_ROWS); row < size && size >= COMMON; row++) {
            count += entries[row] != null && same(other, curves[row]) ? 1 : 0;
        }
        return count >= COMMON;
    }

    /** Spares the call where it can, since the JVM takes ten milliseconds to link a record's {@code equals}. */
    private static boolean same(Curve one, Curve other) {
        return one == other || (one.getClass() == other.getClass() && one.equals(other));
    }

    void set(int row, double origin, double span, TimedTrajectory trajectory) {
        origins[row] = origin;
        spans[row] = span;
        starts[row] = trajectory.start();
        distances[row] = trajectory.end() - trajectory.start();
        if (curve == null) {
            curves[row] = trajectory.curve();
        }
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

    static double progress(double now, double origin, double span) {
        return Math.min(1, Math.max(0, (now - origin) / span));
    }

    @Override
    void compute(long now) {
        if (table != null && table.fill(size)) {
            easeByTable(table, (double) now);
        } else if (curve == null || size < FEWEST_FOR_VECTORS) {
            loops.easeEach(curve, (double) now, this);
        } else {
            loops.ease(curve, (double) now, this);
        }
        if (loops == Loops.SHARED
                && curve != null
                && size >= FEWEST_FOR_A_TABLE
                && (evaluations += size) >= Loops.WORTH_A_COPY) {
            loops = Loops.dedicatedTo(curve.getClass());
            table = CurveTable.suits(curve) ? new CurveTable(curve) : null;
        }
    }

    /** Looking up cannot be vectorised, so the rest is in loops of its own, which can. */
    private void easeByTable(CurveTable eased, double now) {
        double[] values = this.values;
        for (int i = 0, count = size; i < count; i++) {
            values[i] = progress(now, origins[i], spans[i]);
        }
        eased.transform(values, size);
        for (int i = 0, count = size; i < count; i++) {
            values[i] = starts[i] + distances[i] * values[i];
        }
    }

    /** A gap is computed like any row, and must neither keep nor call the user's curve. */
    @Override
    final void clear(int row) {
        super.clear(row);
        if (curve == null) {
            curves[row] = Curves.LINEAR;
        }
    }

    @Override
    void resize(int capacity) {
        super.resize(capacity);
        curves = Arrays.copyOf(curves, curve == null ? capacity : 0);
        cycles = Arrays.copyOf(cycles, capacity);
        origins = Arrays.copyOf(origins, capacity);
        spans = Arrays.copyOf(spans, capacity);
        starts = Arrays.copyOf(starts, capacity);
        distances = Arrays.copyOf(distances, capacity);
    }

    @Override
    void move(int from, int to) {
        super.move(from, to);
        if (curve == null) {
            curves[to] = curves[from];
        }
        cycles[to] = cycles[from];
        origins[to] = origins[from];
        spans[to] = spans[from];
        starts[to] = starts[from];
        distances[to] = distances[from];
    }
}
