package dev.tweenery.shape.raster;

import org.jspecify.annotations.Nullable;

/** A clip of any shape, kept as the runs of each row. */
final class Region implements Runs.Sink {
    final Box bounds = new Box();
    private final Runs all = new Runs();
    private final Runs clipped = new Runs();
    private @Nullable Region outer;

    /** Where the runs of each row end in {@link #all}, from the top of the bounds. */
    private int[] ends = new int[0];

    /** Starts to record a shape of a greatest height, within the clip that is already there. */
    void begin(int height, @Nullable Region outer) {
        this.outer = outer;
        all.size = 0;
        bounds.set(0, 0, 0, 0);
        if (ends.length <= height) {
            ends = new int[height + 1];
        }
    }

    @Override
    public void row(int y, Runs runs) {
        Runs kept = outer == null ? runs : outer.clip(y, runs);
        if (kept.size == 0) {
            return;
        }
        for (int skipped = bounds.bottom; !bounds.isEmpty() && skipped < y; skipped++) {
            ends[skipped - bounds.top + 1] = all.size;
        }
        int[] data = kept.data;
        bounds.include(data[0], y, data[kept.size - 2], y + 1);
        for (int i = 0; i < kept.size; i += 3) {
            all.add(data[i], data[i + 1], data[i + 2]);
        }
        ends[y - bounds.top + 1] = all.size;
    }

    /** Returns what this leaves of a row within its bounds. The result lasts until the next call. */
    Runs clip(int y, Runs runs) {
        int[] a = runs.data;
        int[] b = all.data;
        int i = 0;
        int j = ends[y - bounds.top];
        int end = ends[y - bounds.top + 1];
        clipped.size = 0;
        while (i < runs.size && j < end) {
            if (i == 0 && b[j + 2] == Runs.FULL && b[j] <= a[0] && b[j + 1] >= a[runs.size - 2]) {
                return runs;
            }
            int from = Math.max(a[i], b[j]);
            int to = Math.min(a[i + 1], b[j + 1]);
            int coverage = (a[i + 2] * b[j + 2] + 128) >> 8;
            if (from < to && coverage > 0) {
                clipped.add(from, to, coverage);
            }
            if (a[i + 1] == to) {
                i += 3;
            } else {
                j += 3;
            }
        }
        return clipped;
    }
}
