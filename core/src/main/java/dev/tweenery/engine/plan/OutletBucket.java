package dev.tweenery.engine.plan;

import dev.tweenery.engine.Engine;
import dev.tweenery.motion.batch.Loops;
import dev.tweenery.motion.batch.Setters;
import java.util.Arrays;
import java.util.function.ObjDoubleConsumer;

/** Outlets whose setters are of one class, for the reason that {@link Loops} gives. */
final class OutletBucket extends Bucket implements Loops.Faults {
    private final Slots slots;
    private final Engine engine;
    private final Setters setters;
    private int[] sources = {};

    private double[] changes = {};

    double[] written = {};

    OutletBucket(Slots slots, Engine engine, ObjDoubleConsumer<?> setter) {
        this.slots = slots;
        this.engine = engine;
        this.setters = new Setters(setter);
    }

    void add(Outlet outlet) {
        int position = append(outlet);
        sources[position] = slots.pin(outlet.source);
        setters.set(position, outlet.target, outlet.setter);
        written[position] = outlet.last;
    }

    @Override
    void run() {

        double[] values = slots.values;
        for (int i = 0; i < size; i++) {
            double value = values[sources[i]];
            changes[i] = value == written[i] ? Double.NaN : value;
            written[i] = value;
        }
        setters.write(changes, size, this);
    }

    /** Keeps an outlet from being written again, even by a loop that is under way. */
    void mute(int position) {
        sources[position] = Slots.NOTHING;
        changes[position] = Double.NaN;
    }

    @Override
    public void failed(int index, Throwable error) {
        engine.report(error);
    }

    @Override
    void remove(int position) {
        Outlet outlet = (Outlet) entries[position];
        outlet.last = written[position];
        slots.unpin(outlet.source);
        super.remove(position);
        setters.clear(size);
        if (size == 0) {
            setters.reset();
        }
    }

    @Override
    void move(int from, int to) {
        super.move(from, to);
        sources[to] = sources[from];
        setters.move(from, to);
        written[to] = written[from];
    }

    @Override
    void resize(int capacity) {
        super.resize(capacity);
        sources = Arrays.copyOf(sources, capacity);
        setters.resize(capacity);
        written = Arrays.copyOf(written, capacity);
        changes = new double[capacity];
    }
}
