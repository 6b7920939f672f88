package dev.tweenery.motion;

import java.util.List;
import java.util.Objects;
import java.util.function.ObjDoubleConsumer;
import java.util.function.ToDoubleFunction;

/** A numeric property that has its getter and its setter at hand. */
final class NumberProperty<T> extends DoubleProperty<T> {
    private final String name;
    private final ToDoubleFunction<T> getter;
    private final ObjDoubleConsumer<T> setter;
    private final List<Property<?, ?>> parts;

    NumberProperty(String name, ToDoubleFunction<T> getter, ObjDoubleConsumer<T> setter, Property<?, ?>... parts) {
        this.name = Objects.requireNonNull(name, "name");
        this.getter = Objects.requireNonNull(getter, "getter");
        this.setter = Objects.requireNonNull(setter, "setter");
        this.parts = List.of(parts);
    }

    @Override
    public DoubleProperty<T> covering(Property<?, ?>... parts) {
        return new NumberProperty<>(name, getter, setter, parts);
    }

    @Override
    public List<Property<?, ?>> parts() {
        return parts;
    }

    @Override
    public String name() {
        return name;
    }

    @Override
    public ToDoubleFunction<T> getter() {
        return getter;
    }

    @Override
    public ObjDoubleConsumer<T> setter() {
        return setter;
    }
}
