package dev.tweenery.motion.batch;

import java.util.Arrays;
import java.util.function.ObjDoubleConsumer;

/**
 * A lane that computes all its values in one pass and writes them in a second, which is faster than doing both at once.
 * A value of NaN is not written.
 */
abstract class WritingLane extends Lane implements Loops.Faults {
    private final Class<?> setterClass;
    private Loops writeLoop = Loops.SHARED;
    private Object[] targets = {};
    private Object[] setters = {};
    private boolean busy;
    private boolean hasGaps;

    double[] values = {};

    WritingLane(Class<?> setterClass) {
        this.setterClass = setterClass;
    }

    final Class<?> setterClass() {
        return setterClass;
    }

    final int admit(Rider rider, long deadline, Object target, ObjDoubleConsumer<?> setter) {
        int seat = admit(rider, deadline);
        targets[seat] = target;
        setters[seat] = setter;
        return seat;
    }

    /** Fills {@link #values}. */
    abstract void compute(long now);

    @Override
    final void write(long now) {
        if (size >= Loops.WORTH_A_COPY && writeLoop == Loops.SHARED) {
            writeLoop = Loops.dedicatedTo(setterClass);
        }
        busy = true;
        try {
            compute(now);
            writeLoop.write(targets, setters, values, size, this);
        } finally {
            busy = false;
            if (hasGaps) {
                closeGaps();
            }
        }
    }

    @Override
    public final void failed(int seat, Throwable error) {
        Rider rider = riders[seat];
        if (rider != null) {
            rider.fail(error);
        }
    }

    /** A setter may end any run, and seats must not move under the loop that called it. */
    @Override
    final void remove(int seat) {
        if (busy) {
            riders[seat] = null;
            values[seat] = Double.NaN;
            hasGaps = true;
        } else {
            super.remove(seat);
        }
    }

    private void closeGaps() {
        hasGaps = false;
        for (int seat = size - 1; seat >= 0; seat--) {
            if (riders[seat] == null) {
                super.remove(seat);
            }
        }
    }

    @Override
    void resize(int capacity) {
        super.resize(capacity);
        targets = Arrays.copyOf(targets, capacity);
        setters = Arrays.copyOf(setters, capacity);
        values = new double[capacity];
    }

    @Override
    void move(int from, int to) {
        super.move(from, to);
        targets[to] = targets[from];
        setters[to] = setters[from];
    }

    @Override
    void clear(int seat) {
        super.clear(seat);
        targets[seat] = null;
        setters[seat] = null;
    }
}
