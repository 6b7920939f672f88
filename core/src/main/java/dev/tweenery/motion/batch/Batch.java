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
    private int[] due = {};
    private int peak;

    /** Only there so that the JIT keeps the reads that fill it. */
    int fetched;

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
        clear(row);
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
        closeGapsIfMany();
    }

    /** A few gaps are soon filled by new entries, which is cheaper than moving rows. */
    final void closeGapsIfMany() {
        if (gapCount > size / 8) {
            closeGaps();
        }
    }

    /** Calls the entries whose deadlines have come. They may take and leave any rows meanwhile. */
    final void callDue(long now) {
        if (now < earliest) {
            return;
        }
        int count = findDue(now);
        int[] rows = due;
        // Entries have left the cache since they were placed. Reading them all first lets the misses overlap.
        int sum = 0;
        for (int i = 0; i < count; i++) {
            sum += Objects.requireNonNull(entries[rows[i]]).row;
        }
        fetched = sum;
        for (int i = 0; i < count; i++) {
            int row = rows[i];
            if (deadlines[row] <= now) {
                long renewed = renew(row, deadlines[row], now);
                if (renewed > now) {
                    setDeadline(row, renewed);
                } else {
                    call(Objects.requireNonNull(entries[row]), now);
                }
            }
        }
    }

    /** Lists the rows that are due, counts them, and sums up the deadlines of the others anew. */
    private int findDue(long now) {
        int count = 0;
        earliest = Batches.NEVER;
        for (int block = 0; block * BLOCK < size; block++) {
            if (earliestInBlock[block] <= now) {
                long least = Batches.NEVER;
                for (int row = block * BLOCK, end = Math.min(size, row + BLOCK); row < end; row++) {
                    long deadline = deadlines[row];
                    if (deadline <= now) {
                        due[count++] = row;
                    } else {
                        least = Math.min(least, deadline);
                    }
                }
                earliestInBlock[block] = least;
            }
            earliest = Math.min(earliest, earliestInBlock[block]);
        }
        return count;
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
        gaps = Arrays.copyOf(gaps, capacity);
        due = new int[capacity];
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
