package dev.tweenery.timeline;

import dev.tweenery.check.Require;
import java.time.Duration;

/** Spreads the starts of many items over time, like a ripple from one of them. */
public final class Stagger {
    private final long intervalNanos;

    /** Where the ripple begins, as a share of the way from the first row and column to the last. */
    private final double source;

    private final int columns;

    private Stagger(long intervalNanos, double source, int columns) {
        this.intervalNanos = intervalNanos;
        this.source = source;
        this.columns = columns;
    }

    /** From the first item, with an interval between neighbours. */
    public static Stagger every(Duration interval) {
        return new Stagger(Require.nanos("interval", interval), 0, 1);
    }

    /** This stagger, from the last item. */
    public Stagger fromLast() {
        return new Stagger(intervalNanos, 1, columns);
    }

    /** This stagger, from the centre outwards. */
    public Stagger fromCenter() {
        return new Stagger(intervalNanos, 0.5, columns);
    }

    /** This stagger, by straight distance over a grid that is filled row by row. */
    public Stagger inGrid(int columnCount) {
        Require.positive("columns", columnCount);
        return new Stagger(intervalNanos, source, columnCount);
    }

    /** When one of a number of items starts. The earliest starts at zero. */
    public Duration delayOf(int index, int count) {
        Require.between("index", index, 0, count - 1);
        int width = Math.min(columns, count);
        int lastRow = (count - 1) / width;
        int row = index / width;
        // The last item need not be in the corner of the grid.
        double x = source == 1 ? (count - 1) % width : source * (width - 1);
        double y = source * lastRow;
        double nearest = Math.hypot(x % 1, y % 1);
        double distance = Math.hypot(index % width - x, row - y) - nearest;
        return Duration.ofNanos(Math.round(distance * (double) intervalNanos));
    }
}
