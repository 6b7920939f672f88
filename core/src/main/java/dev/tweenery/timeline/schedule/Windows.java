package dev.tweenery.timeline.schedule;

import java.util.Arrays;
import java.util.function.IntConsumer;

/**
 * A span of time for each track, in which it needs no attention. They are the leaves of a binary tree whose every node has
 * what its children share, so finding those that a playhead has left costs only those.
 */
final class Windows {
    private final int count;

    /** The index of the first leaf: a power of two, so that tracks are visited in order. */
    private final int leaves;

    private final long[] starts;
    private final long[] ends;
    private final IntConsumer visitor;

    /** The visitor is given the index of each track that has been left, and must {@link #set} its window. */
    Windows(int count, IntConsumer visitor) {
        this.count = count;
        this.visitor = visitor;
        leaves = Integer.highestOneBit(Math.max(1, 2 * count - 1));
        starts = new long[2 * leaves];
        ends = new long[2 * leaves];
    }

    /** Has every track visited next time. */
    void clear() {
        Arrays.fill(starts, 0);
        Arrays.fill(ends, 0);
    }

    /** Outside a visit to the track, its window may only grow. */
    void set(int index, long from, long until) {
        starts[leaves + index] = from;
        ends[leaves + index] = until;
    }

    /** Whether a time is in every track's window. */
    boolean contain(long time) {
        return time >= start() && time < end();
    }

    /** The start of the span that all the windows share. */
    long start() {
        return starts[1];
    }

    /** The end of that span. */
    long end() {
        return ends[1];
    }

    /** Visits the tracks whose windows lack either of two times. */
    void visitThoseLeft(long first, long last) {
        visit(1, first, last);
    }

    private void visit(int node, long first, long last) {
        if (first >= starts[node] && last < ends[node]) {
            return;
        }
        if (node >= leaves + count) {
            set(node - leaves, Long.MIN_VALUE, Long.MAX_VALUE);
        } else if (node >= leaves) {
            visitor.accept(node - leaves);
        } else {
            visit(2 * node, first, last);
            visit(2 * node + 1, first, last);
            starts[node] = Math.max(starts[2 * node], starts[2 * node + 1]);
            ends[node] = Math.min(ends[2 * node], ends[2 * node + 1]);
        }
    }
}
