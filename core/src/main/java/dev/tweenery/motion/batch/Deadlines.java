package dev.tweenery.motion.batch;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Riders that only wait, in a binary heap, so that a step costs those that are due. Equal deadlines keep their order. */
final class Deadlines extends Seating {
    private @Nullable Rider[] riders = {};
    private long[] times = {};
    private long[] arrivals = {};
    private long arrived;
    private int size;

    boolean isEmpty() {
        return size == 0;
    }

    long earliest() {
        return size == 0 ? Lanes.NEVER : times[0];
    }

    void add(Rider rider, long deadline) {
        rider.leaveLane();
        if (size == riders.length) {
            resize(size + (size >> 1) + 4);
        }
        rider.lane = this;
        settle(size++, rider, deadline, arrived++);
    }

    /** Calls the riders whose deadlines have come. One that comes back must wait for a later time. */
    void callDue(long now) {
        while (earliest() <= now) {
            Rider rider = Objects.requireNonNull(riders[0]);
            rider.leaveLane();
            call(rider, now);
        }
    }

    @Override
    void remove(int seat) {
        Rider last = Objects.requireNonNull(riders[--size]);
        riders[size] = null;
        if (seat < size) {
            settle(seat, last, times[size], arrivals[size]);
        }
    }

    void trim() {
        if (riders.length > 64 && size < riders.length / 4) {
            resize(2 * size);
        }
    }

    /** Moves a hole up or down to where the rider belongs, and fills it. */
    private void settle(int hole, Rider rider, long time, long arrival) {
        int seat = hole;
        while (seat > 0 && !isBefore((seat - 1) / 2, time, arrival)) {
            seat = move((seat - 1) / 2, seat);
        }
        for (int child = 2 * seat + 1; child < size; child = 2 * seat + 1) {
            int first = child + 1 < size && isBefore(child + 1, times[child], arrivals[child]) ? child + 1 : child;
            if (!isBefore(first, time, arrival)) {
                break;
            }
            seat = move(first, seat);
        }
        put(seat, rider, time, arrival);
    }

    private boolean isBefore(int seat, long time, long arrival) {
        return times[seat] < time || (times[seat] == time && arrivals[seat] < arrival);
    }

    private int move(int from, int to) {
        put(to, Objects.requireNonNull(riders[from]), times[from], arrivals[from]);
        return from;
    }

    private void put(int seat, Rider rider, long time, long arrival) {
        riders[seat] = rider;
        times[seat] = time;
        arrivals[seat] = arrival;
        rider.seat = seat;
    }

    private void resize(int capacity) {
        riders = Arrays.copyOf(riders, capacity);
        times = Arrays.copyOf(times, capacity);
        arrivals = Arrays.copyOf(arrivals, capacity);
    }
}
