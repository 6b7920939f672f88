package dev.tweenery.engine.plan;

import java.util.Objects;
import java.util.function.ObjDoubleConsumer;

/** Carries one vertex's number to a primitive setter, whenever it has changed. */
public final class Outlet extends Entry {
    final Vertex source;
    final Object target;
    final ObjDoubleConsumer<Object> setter;
    private boolean closed;

    /** What the target was last given, while no bucket keeps that. */
    double last;

    /** Creates an outlet to a target that already shows the source's number. */
    @SuppressWarnings("unchecked") // The setter is only ever called with this target.
    public <T> Outlet(Vertex source, T target, ObjDoubleConsumer<? super T> setter) {
        this.source = source;
        this.target = Objects.requireNonNull(target, "target");
        this.setter = (ObjDoubleConsumer<Object>) setter;
        this.last = source.current();
    }

    /** Stops it at once, even in the middle of a frame; its place is given up later. */
    void close() {
        closed = true;
        if (bucket() instanceof OutletBucket outlets) {
            outlets.mute(position);
        }
    }

    void writeAlone() {
        double value = source.current();
        double previous = last;
        last = value;
        if (bucket() instanceof OutletBucket outlets) {
            previous = outlets.written[position];
            outlets.written[position] = value;
        }
        if (value != previous && !closed) {
            setter.accept(target, value);
        }
    }
}
