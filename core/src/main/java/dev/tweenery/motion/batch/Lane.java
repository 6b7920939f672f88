package dev.tweenery.motion.batch;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Riders and their deadlines, in parallel arrays; subclasses add columns. By itself it is where riders wait for the next step.
 *
 * <p>A rider that leaves makes a gap, which the next to come fills. Seats only move when gaps are closed, between steps,
 * so a setter may end any run under the loop that called it.
 */
class Lane extends Seating {
    private static final int SMALLEST = 4;

    /** Deadlines are summed up in blocks of this many seats, so that finding the few that are due reads few others. */
    private static final int BLOCK = 32;

    @Nullable
    Rider[] riders = {};

    /** The seats in use, gaps included. */
    int size;

    int[] gaps = {};
    int gapCount;

    private long[] deadlines = {};
    private long[] earliestInBlock = {};
    private long earliest = Lanes.NEVER;
    private int peak;

    final boolean isEmpty() {
        return size == gapCount;
    }

    /** Seats a rider, or keeps the seat that it has here. */
    final int admit(Rider rider, long deadline) {
        if (rider.lane != this) {
            rider.leaveLane();
            rider.lane = this;
            rider.seat = gapCount > 0 ? gaps[--gapCount] : grow();
            riders[rider.seat] = rider;
        }
        setDeadline(rider.seat, deadline);
        return rider.seat;
    }

    @Override
    void remove(int seat) {
        riders[seat] = null;
        deadlines[seat] = Lanes.NEVER;
        gaps[gapCount++] = seat;
    }

    /** Moves the last riders into the gaps. */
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
                } while (riders[last] == null);
                move(last, gap);
            }
        }
        while (size > kept) {
            clear(--size);
        }
    }

    /** Brings whatever the lane steps up to the time. */
    void advance(long now) {
        closeGaps();
    }

    /** Calls the riders whose deadlines have come. They may take and leave any seats meanwhile. */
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
        for (int seat = firstDue(deadlines, from, to, now); seat < to; seat = firstDue(deadlines, seat + 1, to, now)) {
            deadlines[seat] = renew(seat, deadlines[seat], now);
            if (deadlines[seat] <= now) {
                call(Objects.requireNonNull(riders[seat]), now);
            }
        }
    }

    private static int blocksFor(int seats) {
        return (seats + BLOCK - 1) / BLOCK;
    }

    private static int firstDue(long[] times, int from, int to, long now) {
        int i = from;
        while (i < to && times[i] > now) {
            i++;
        }
        return i;
    }

    private static long least(long[] times, int from, int to) {
        long least = Lanes.NEVER;
        for (int i = from; i < to; i++) {
            least = Math.min(least, times[i]);
        }
        return least;
    }

    /** A later deadline for a seat that the lane can carry on by itself, or else the one that has come. */
    long renew(int seat, long deadline, long now) {
        return deadline;
    }

    /** Gives back room that has not been needed since the last call; when idle, all that is not in use. */
    final void trim(boolean idle) {
        closeGaps();
        int needed = idle ? size : peak;
        if (riders.length > 64 && needed < riders.length / 4) {
            resize(2 * needed);
        }
        peak = size;
    }

    void resize(int capacity) {
        riders = Arrays.copyOf(riders, capacity);
        gaps = new int[capacity];
        deadlines = Arrays.copyOf(deadlines, capacity);
        earliestInBlock = Arrays.copyOf(earliestInBlock, capacity / BLOCK + 1);
    }

    void move(int from, int to) {
        Rider rider = Objects.requireNonNull(riders[from]);
        riders[to] = rider;
        rider.seat = to;
        setDeadline(to, deadlines[from]);
    }

    void clear(int seat) {
        riders[seat] = null;
    }

    private int grow() {
        if (size == riders.length) {
            resize(Math.max(SMALLEST, size + (size >> 1)));
        }
        peak = Math.max(peak, size + 1);
        return size++;
    }

    final void setDeadline(int seat, long deadline) {
        deadlines[seat] = deadline;
        earliestInBlock[seat / BLOCK] = Math.min(earliestInBlock[seat / BLOCK], deadline);
        earliest = Math.min(earliest, deadline);
    }
}
