package dev.tweenery.motion.batch;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Entries that only wait, in a binary heap, so that a step costs those that are due. Equal deadlines keep their order. */
final class Deadlines extends Rows {
    private @Nullable BatchEntry[] entries = {};
    private long[] times = {};
    private long[] arrivals = {};
    private long arrived;
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    long earliest() {
        return size == 0 ? Batches.NEVER : times[0];
    }

    void add(BatchEntry entry, long deadline) {
        entry.leaveBatch();
        if (size == entries.length) {
            resize(size + (size >> 1) + 4);
        }
        entry.batch = this;
        settle(size++, entry, deadline, arrived++);
    }

    /** Calls the entries whose deadlines have come. One that comes back must wait for a later time. */
    void callDue(long now) {
        while (earliest() <= now) {
            BatchEntry entry = Objects.requireNonNull(entries[0]);
            entry.leaveBatch();
            call(entry, now);
        }
    }

    @Override
    void remove(int row) {
        BatchEntry last = Objects.requireNonNull(entries[--size]);
        entries[size] = null;
        if (row < size) {
            settle(row, last, times[size], arrivals[size]);
        }
    }

    void trim() {
        if (entries.length > 64 && size < entries.length / 4) {
            resize(2 * size);
        }
    }

    /** Moves a hole up or down to where the entry belongs, and fills it. */
    private void settle(int hole, BatchEntry entry, long time, long arrival) {
        int row = hole;
        while (row > 0 && !isBefore((row - 1) / 2, time, arrival)) {
            row = move((row - 1) / 2, row);
        }
        for (int child = 2 * row + 1; child < size; child = 2 * row + 1) {
            int first = child + 1 < size && isBefore(child + 1, times[child], arrivals[child]) ? child + 1 : child;
            if (!isBefore(first, time, arrival)) {
                break;
            }
            row = move(first, row);
        }
        put(row, entry, time, arrival);
    }

    private boolean isBefore(int row, long time, long arrival) {
        return times[row] < time || (times[row] == time && arrivals[row] < arrival);
    }

    private int move(int from, int to) {
        put(to, Objects.requireNonNull(entries[from]), times[from], arrivals[from]);
        return from;
    }

    private void put(int row, BatchEntry entry, long time, long arrival) {
        entries[row] = entry;
        times[row] = time;
        arrivals[row] = arrival;
        entry.row = row;
    }

    private void resize(int capacity) {
        entries = Arrays.copyOf(entries, capacity);
        times = Arrays.copyOf(times, capacity);
        arrivals = Arrays.copyOf(arrivals, capacity);
    }
}
