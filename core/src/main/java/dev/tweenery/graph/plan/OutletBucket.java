package dev.tweenery.graph.plan;

import dev.tweenery.frame.FrameScheduler;
import dev.tweenery.motion.batch.Loops;
import java.util.Arrays;

/** Outlets whose setters are of one class, for the reason that {@link Loops} gives. */
final class OutletBucket extends Bucket implements Loops.Faults {
    private final Slots slots;
    private final FrameScheduler scheduler;
    private final Class<?> setterClass;
    private Loops loop = Loops.SHARED;
    private int[] sources = {};
    private Object[] targets = {};
    private double[] changes = {};

    Object[] setters = {};
    double[] written = {};

    OutletBucket(Slots slots, FrameScheduler scheduler, Class<?> setterClass) {
        this.slots = slots;
        this.scheduler = scheduler;
        this.setterClass = setterClass;
    }

    void add(Outlet outlet) {
        int position = append(outlet);
        sources[position] = slots.pin(outlet.source);
        targets[position] = outlet.target;
        setters[position] = outlet.setter;
        written[position] = outlet.last;
    }

    @Override
    void run() {
        if (size >= Loops.WORTH_A_COPY && loop == Loops.SHARED) {
            loop = Loops.dedicatedTo(setterClass);
        }
        double[] values = slots.values;
        for (int i = 0; i < size; i++) {
            double value = values[sources[i]];
            changes[i] = value == written[i] ? Double.NaN : value;
            written[i] = value;
        }
        loop.write(targets, setters, changes, size, this);
    }

    @Override
    public void failed(int index, Throwable error) {
        scheduler.report(error);
    }

    @Override
    void remove(int position) {
        Outlet outlet = (Outlet) entries[position];
        outlet.last = written[position];
        slots.unpin(outlet.source);
        super.remove(position);
        targets[size] = null;
        setters[size] = null;
    }

    @Override
    void move(int from, int to) {
        super.move(from, to);
        sources[to] = sources[from];
        targets[to] = targets[from];
        setters[to] = setters[from];
        written[to] = written[from];
    }

    @Override
    void resize(int capacity) {
        super.resize(capacity);
        sources = Arrays.copyOf(sources, capacity);
        targets = Arrays.copyOf(targets, capacity);
        setters = Arrays.copyOf(setters, capacity);
        written = Arrays.copyOf(written, capacity);
        changes = new double[capacity];
    }
}
