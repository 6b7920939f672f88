package dev.tweenery.graph.plan;

import java.util.Arrays;

/**
 * The numbers that the plan's flat buckets read and write, side by side in one array. A vertex has a slot only while a
 * bucket pins it, so an idle graph holds nothing here and is collected like any other objects.
 */
final class Slots {
    double[] values = {};

    private int[] free = {};
    private int freeCount;
    private int used;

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
        }
    }

    /** Gives the arrays back, if no vertex has a slot. */
    void release() {
        if (freeCount == used) {
            values = new double[0];
            free = new int[0];
            freeCount = 0;
            used = 0;
        }
    }
}
