package dev.tweenery.engine.plan;

import java.util.Arrays;

/**
 * The numbers that the plan's flat buckets read and write, side by side in one array. A vertex has a slot only while a
 * bucket pins it, so an idle graph holds nothing here and is collected like any other objects.
 */
final class Slots {
    /** A slot that always holds NaN, which is never written to a host. */
    static final int NOTHING = 0;

    double[] values = {Double.NaN};

    private int[] free = {};
    private int freeCount;
    private int used = 1;

    int pin(Vertex vertex) {
        if (vertex.pins++ == 0) {
            if (freeCount == 0 && used == values.length) {
                values = Arrays.copyOf(values, Math.max(8, 2 * used));
                free = new int[values.length];
            }
            vertex.slot = freeCount > 0 ? free[--freeCount] : used++;
            values[vertex.slot] = vertex.number;
        }
        return vertex.slot;
    }

    void unpin(Vertex vertex) {
        if (--vertex.pins == 0) {
            vertex.number = values[vertex.slot];
            free[freeCount++] = vertex.slot;
            vertex.slot = Vertex.NONE;
            vertex.allowShortcut(false);
        }
    }

    /** Gives the arrays back, if no vertex has a slot. */
    void release() {
        if (freeCount == used - 1) {
            values = new double[] {Double.NaN};
            free = new int[0];
            freeCount = 0;
            used = 1;
        }
    }
}
