package dev.tweenery.nativedriver.protocol;

import dev.tweenery.curve.Curve;
import dev.tweenery.motion.trajectory.Sloped;
import dev.tweenery.motion.trajectory.Timed;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Progress sampled at 60 Hz, read linearly. Equal tables are equal curves, and so share a lane.
 *
 * <p>A sixtieth of a second is no whole number of nanoseconds, so a time within a microsecond of an entry counts as on
 * it. For that to hold at the end too, a run's clock leads by that microsecond, and this curve takes it off again.
 */
public final class FrameTable implements Curve, Sloped {
    static final long SLACK_NANOS = 1000;

    private static final double ENTRIES_PER_NANO = 60 / 1e9;
    private static final double SLACK = SLACK_NANOS * ENTRIES_PER_NANO;

    final double[] entries;
    private final int hash;
    private final double gaps;

    private final double reach;
    private final Timed pace;

    FrameTable(double[] entries) {
        this.entries = entries;
        hash = Arrays.hashCode(entries);
        gaps = entries.length - 1;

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
        int entry = (int) leading;
        double past = leading - entry - SLACK;
        return past <= SLACK ? entries[entry] : entries[entry] + (entries[entry + 1] - entries[entry]) * past;
    }

    /** That of the gap which begins here, although the curve is flat for the slack around each entry. */
    @Override
    public double slope(double t) {
        int entry = Math.min((int) (t * gaps), entries.length - 2);
        return (entries[entry + 1] - entries[entry]) * gaps;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return this == other || (other instanceof FrameTable that && Arrays.equals(entries, that.entries));
    }

    @Override
    public int hashCode() {
        return hash;
    }
}
