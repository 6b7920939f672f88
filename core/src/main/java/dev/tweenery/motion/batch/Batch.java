package dev.tweenery.motion.batch;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Entries and their deadlines, in parallel arrays; subclasses add columns. By itself it is where entries wait for the next step.
 *
 * <p>An entry that leaves makes a gap, which the next to come fills. Rows only move when gaps are closed, between steps,
 * so a setter may end any run under the loop that called it.
 */
class Batch extends Rows {
    private static final int SMALLEST = 4;

    /** Deadlines are summed up in blocks of this many rows, so that finding the few that are due reads few others. */
    private static final int BLOCK = 32;

    @Nullable
    BatchEntry[] entries = {};

    /** The rows in use, gaps included. */
    int size;

    int[] gaps = {};
    int gapCount;

    private long[] deadlines = {};
    private long[] earliestInBlock = {};
    private long earliest = Batches.NEVER;
    private int peak;

    final boolean isEmpty() {
        return size == gapCount;
    }

    /** Places an entry, or keeps the row that it has here. */
    final int admit(BatchEntry entry, long deadline) {
        if (entry.batch != this) {
            entry.leaveBatch();
            entry.batch = this;
            entry.row = gapCount > 0 ? gaps[--gapCount] : grow();
            entries[entry.row] = entry;
        }
        setDeadline(entry.row, deadline);
        return entry.row;
    }

    @Override
    void remove(int row) {
        entries[row] = null;
        deadlines[row] = Batches.NEVER;
        gaps[gapCount++] = row;
    }

    /** Moves the last entries into the gaps. */
    final void closeGaps() {
        if (gapCount == 0) {
            return;
        }
        int kept = size - gapCount;
        int last = size;
        while (gapCount > 0) {
            int gap = gaps[--gapCount];
            if (gap < kept) {
                do {
                    last--;
                } while (entries[last] == null);
                move(last, gap);
            }
        }
        while (size > kept) {
            clear(--size);
        }
    }

    /** Brings whatever the batch steps up to the time. */
    void advance(long now) {
        closeGaps();
    }

    /** Calls the entries whose deadlines have come. They may take and leave any rows meanwhile. */
    final void callDue(long now) {
        if (now < earliest) {
            return;
        }
        int count = size;
        int blocks = blocksFor(count);
        for (int block = firstDue(earliestInBlock, 0, blocks, now);
                block < blocks;
                block = firstDue(earliestInBlock, block + 1, blocks, now)) {
            callDue(block * BLOCK, Math.min(count, (block + 1) * BLOCK), now);
            earliestInBlock[block] = least(deadlines, block * BLOCK, Math.min(size, (block + 1) * BLOCK));
        }
        earliest = least(earliestInBlock, 0, blocksFor(size));
    }

    private void callDue(int from, int to, long now) {
        for (int row = firstDue(deadlines, from, to, now); row < to; row = firstDue(deadlines, row + 1, to, now)) {
            deadlines[row] = renew(row, deadlines[row], now);
            if (deadlines[row] <= now) {
                call(Objects.requireNonNull(entries[row]), now);
            }
        }
    }

    private static int blocksFor(int rows) {
        return (rows + BLOCK - 1) / BLOCK;
    }

    private static int firstDue(long[] times, int from, int to, long now) {
        int i = from;
        while (i < to && times[i] > now) {
            i++;
        }
        return i;
    }

    private static long least(long[] times, int from, int to) {
        long least = Batches.NEVER;
        for (int i = from; i < to; i++) {
            least = Math.min(least, times[i]);
        }
        return least;
    }

    /** A later deadline for a row that the batch can carry on by itself, or else the one that has come. */
    long renew(int row, long deadline, long now) {
        return deadline;
    }

    /** Gives back room that has not been needed since the last call; when idle, all that is not in use. */
    final void trim(boolean idle) {
        closeGaps();
        int needed = idle ? size : peak;
        if (entries.length > 64 && needed < entries.length / 4) {
            resize(2 * needed);
        }
        peak = size;
    }

    void resize(int capacity) {
        entries = Arrays.copyOf(entries, capacity);
        gaps = new int[capacity];
        deadlines = Arrays.copyOf(deadlines, capacity);
        earliestInBlock = Arrays.copyOf(earliestInBlock, capacity / BLOCK + 1);
    }

    void move(int from, int to) {
        BatchEntry entry = Objects.requireNonNull(entries[from]);
        entries[to] = entry;
        entry.row = to;
        setDeadline(to, deadlines[from]);
    }

    void clear(int row) {
        entries[row] = null;
    }

    private int grow() {
        if (size == entries.length) {
            resize(Math.max(SMALLEST, size + (size >> 1)));
        }
        peak = Math.max(peak, size + 1);
        return size++;
    }

    final void setDeadline(int row, long deadline) {
        deadlines[row] = deadline;
        earliestInBlock[row / BLOCK] = Math.min(earliestInBlock[row / BLOCK], deadline);
        earliest = Math.min(earliest, deadline);
    }
}
