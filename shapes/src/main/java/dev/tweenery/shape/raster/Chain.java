package dev.tweenery.shape.raster;

/** A stretch of an outline that only goes down or only goes up, with its points stored from the top. */
final class Chain {
    /** 1 if the outline goes down here, and -1 if it goes up. */
    int winding;

    /** The index of the last point. */
    int last;

    float top;
    float bottom;

    /** The next chain that starts in the same row, or -1. */
    int next;

    /** The points that start the segments in which the chain enters and leaves the current row. */
    int entering;

    int leaving;

    /** Where the chain enters and leaves the current row, or the current band of it. */
    float enterX;

    float leaveX;

    /** The segment that the chain leaves the row in: its top, where it ends, and its change of x for each row. */
    float segmentX;

    float segmentY;
    float segmentBottom;
    float slope;

    /** Where the chain crosses the bottom of the current row. */
    float x;

    /** How far left and right the chain reaches in the current row. */
    float min;

    float max;

    /** Sorts part of an array by {@link #min}. It is quick when little has moved, and never quadratic. */
    static void sort(Chain[] chains, int count) {
        int gap = 1;
        if (count > 32 && isShuffled(chains, count)) {
            while (gap < count / 3) {
                gap = 3 * gap + 1;
            }
        }
        for (; gap > 0; gap /= 3) {
            for (int i = gap; i < count; i++) {
                Chain chain = chains[i];
                if (chains[i - gap].min > chain.min) {
                    int j = i;
                    do {
                        chains[j] = chains[j - gap];
                        j -= gap;
                    } while (j >= gap && chains[j - gap].min > chain.min);
                    chains[j] = chain;
                }
            }
        }
    }

    /** Whether more than a few chains belong before one that precedes them. */
    private static boolean isShuffled(Chain[] chains, int count) {
        int late = 0;
        float most = chains[0].min;
        for (int i = 1; i < count; i++) {
            if (chains[i].min < most) {
                late++;
            } else {
                most = chains[i].min;
            }
        }
        return late > 16;
    }
}
