package dev.tweenery.shape.raster;

import java.util.Arrays;

/** Stretches of pixels from left to right, each as three numbers: its start, its end, and a coverage of 1 to 256. */
final class Runs {
    static final int FULL = 256;

    int[] data = new int[96];
    int size;

    /** Takes one row of a shape at a time, from the top. */
    interface Sink {
        void row(int y, Runs runs);
    }

    void add(int from, int to, int coverage) {
        int at = size;
        if (at + 3 > data.length) {
            data = Arrays.copyOf(data, 2 * at);
        }
        int[] runs = data;
        runs[at] = from;
        runs[at + 1] = to;
        runs[at + 2] = coverage;
        size = at + 3;
    }
}
