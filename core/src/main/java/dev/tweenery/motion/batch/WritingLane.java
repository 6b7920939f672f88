package dev.tweenery.motion.batch;

import dev.tweenery.check.Require;
import java.util.Arrays;
import java.util.function.ObjDoubleConsumer;

/**
 * A lane that computes all its values first and then writes them, which is faster than doing both at once. A value that
 * is not finite is not written.
 */
abstract class WritingLane extends Lane implements Loops.Faults {
    private final Setters setters;

    double[] values = {};

    WritingLane(ObjDoubleConsumer<?> setter) {
        setters = new Setters(setter);
    }

    final Class<?> setterClass() {
        return setters.type();
    }

    final int admit(Rider rider, long deadline, Object target, ObjDoubleConsumer<?> setter) {
        int seat = admit(rider, deadline);
        setters.set(seat, target, setter);
        return seat;
    }

    /** Fills {@link #values}, unless advancing has. */
    void compute(long now) {}

    /** Sends the values for this time to their setters. */
    final void write(long now) {
        if (isEmpty()) {
            return;
        }
        compute(now);
        for (int i = 0; i < gapCount; i++) {
            values[gaps[i]] = Double.NaN;
        }
        // A curve that fails may have emptied the lane.
        if (!isEmpty() && !setters.write(values, size, this)) {
            failUnwritten();
        }
    }

    /** Fails the riders whose values are not finite. */
    void failUnwritten() {
        for (int seat = 0; seat < size; seat++) {
            if (riders[seat] != null && !Double.isFinite(values[seat])) {
                failed(seat, Require.refusal("a curve's value", "finite", values[seat]));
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

    @Override
    final void remove(int seat) {
        super.remove(seat);
        setters.clear(seat);
        values[seat] = Double.NaN;
        if (isEmpty()) {
            setters.releaseCommon();
        }
    }

    @Override
    void resize(int capacity) {
        super.resize(capacity);
        setters.resize(capacity);
        values = Arrays.copyOf(values, capacity);
    }

    @Override
    void move(int from, int to) {
        super.move(from, to);
        setters.move(from, to);
    }

    @Override
    void clear(int seat) {
        super.clear(seat);
        setters.clear(seat);
    }
}
