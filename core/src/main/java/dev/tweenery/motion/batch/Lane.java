package dev.tweenery.motion.batch;

import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Riders and their deadlines, in parallel arrays with no gaps; subclasses add columns. By itself it is where riders
 * wait.
 */
class Lane {
    private static final int SMALLEST = 4;

    /** Deadlines are summed up in blocks of this many seats, so that finding the few that are due reads few others. */
    private static final int BLOCK = 32;

    @Nullable
    Rider[] riders = {};

    int size;

    private long[] deadlines = {};
    private long[] earliestInBlock = {};
    private long earliest = Lanes.NEVER;
    private int peak;

    /** Seats a rider, or keeps the seat that it has here. */
    final int admit(Rider rider, long deadline) {
        if (rider.lane != this) {
            rider.leaveLane();
            if (size == riders.length) {
                resize(Math.max(SMALLEST, size + (size >> 1)));
            }
            rider.lane = this;
            rider.seat = size++;
            riders[rider.seat] = rider;
            peak = Math.max(peak, size);
        }
        setDeadline(rider.seat, deadline);
        return rider.seat;
    }

    private void setDeadline(int seat, long deadline) {
        deadlines[seat] = deadline;
        earliestInBlock[seat / BLOCK] = Math.min(earliestInBlock[seat / BLOCK], deadline);
        earliest = Math.min(earliest, deadline);
    }

    /** Frees a seat by moving the last rider into it. */
    void remove(int seat) {
        int last = --size;
        if (seat != last) {
            move(last, seat);
        }
        clear(last);
    }

    /** Steps to the time, and lists the riders that are due. */
    void advance(long now, List<Rider> due) {
        if (now < earliest) {
            return;
        }
        earliest = Lanes.NEVER;
        for (int block = 0; block * BLOCK < size; block++) {
            if (earliestInBlock[block] <= now) {
                earliestInBlock[block] = collectDue(block * BLOCK, Math.min(size, (block + 1) * BLOCK), now, due);
            }
            earliest = Math.min(earliest, earliestInBlock[block]);
        }
    }

    /** Returns the earliest deadline among the rest. */
    private long collectDue(int from, int to, long now, List<Rider> due) {
        long soonest = Lanes.NEVER;
        for (int i = from; i < to; i++) {
            long deadline = deadlines[i];
            if (deadline <= now) {
                due.add(riders[i]);
            } else if (deadline < soonest) {
                soonest = deadline;
            }
        }
        return soonest;
    }

    /** Sends the values for this time to their setters. */
    void write(long now) {}

    /** Gives back room that has not been needed since the last call; when idle, all that is not in use. */
    final void trim(boolean idle) {
        int needed = idle ? size : peak;
        if (riders.length > 64 && needed < riders.length / 4) {
            resize(2 * needed);
        }
        peak = size;
    }

    void resize(int capacity) {
        riders = Arrays.copyOf(riders, capacity);
        deadlines = Arrays.copyOf(deadlines, capacity);
        earliestInBlock = Arrays.copyOf(earliestInBlock, capacity / BLOCK + 1);
    }

    void move(int from, int to) {
        Rider rider = riders[from];
        riders[to] = rider;
        setDeadline(to, deadlines[from]);
        if (rider != null) {
            rider.seat = to;
        }
    }

    void clear(int seat) {
        riders[seat] = null;
    }
}
