package dev.tweenery.nativedriver.protocol;

import dev.tweenery.curve.Curve;
import dev.tweenery.curve.PiecewiseLinear;
import dev.tweenery.motion.course.Timed;
import org.jspecify.annotations.Nullable;

/**
 * Progress sampled at 60 Hz, read linearly. Equal tables are equal curves, and so share a lane.
 *
 * <p>A sixtieth of a second is no whole number of nanoseconds, so a time within a microsecond of an entry counts as on
 * it. For that to hold at the end too, a run's clock leads by that microsecond, and this curve takes it off again.
 */
public final class FrameTable implements Curve {
    static final long SLACK_NANOS = 1000;

    private static final double ENTRIES_PER_NANO = 60 / 1e9;
    private static final double SLACK = SLACK_NANOS * ENTRIES_PER_NANO;

    private final PiecewiseLinear line;
    private final double gaps;
    private final double perGap;
    private final double reach;
    private final Timed pace;

    FrameTable(double[] entries) {
        line = PiecewiseLinear.evenly(entries);
        gaps = entries.length - 1;
        perGap = 1 / Math.max(1, gaps);
        double furthest = 1;
        for (double entry : entries) {
            furthest = Math.max(furthest, Math.abs(entry));
        }
        reach = furthest;
        pace = new Timed(nanosOf(entries.length - 1), this);
    }

    static long nanosOf(int gaps) {
        return Math.round(gaps / ENTRIES_PER_NANO);
    }

    Timed pace() {
        return pace;
    }

    /** The largest multiple of the distance that a run covers. */
    double reach() {
        return reach;
    }

    @Override
    public double transform(double t) {
        double leading = t * gaps;
        double entry = Math.floor(leading);
        return line.transform((leading - entry <= 2 * SLACK ? entry : leading - SLACK) * perGap);
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof FrameTable that && line.equals(that.line));
    }

    @Override
    public int hashCode() {
        return line.hashCode();
    }
}
