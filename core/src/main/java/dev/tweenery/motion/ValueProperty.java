package dev.tweenery.motion;

import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A property whose values a converter turns into numbers. */
final class ValueProperty<T, V> extends Property<T, V> {
    private final String name;
    private final Converter<V> converter;
    private final Function<? super T, ? extends @Nullable V> getter;
    private final BiConsumer<? super T, ? super V> setter;
    private final BiConsumer<? super T, double[]> writer;
    private final List<Property<?, ?>> parts;

    ValueProperty(
            String name,
            Converter<V> converter,
            Function<? super T, ? extends @Nullable V> getter,
            BiConsumer<? super T, ? super V> setter,
            BiConsumer<? super T, double[]> writer,
            Property<?, ?>... parts) {
        this.name = Objects.requireNonNull(name, "name");
        this.converter = converter;
        this.getter = getter;
        this.setter = setter;
        this.writer = writer;
        this.parts = List.of(parts);
    }

    @Override
    public Property<T, V> covering(Property<?, ?>... parts) {
        return new ValueProperty<>(name, converter, getter, setter, writer, parts);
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
    public Converter<V> converter() {
        return converter;
    }

    @Override
    public V get(T target) {
        V value = getter.apply(target);
        if (value == null) {
            throw new IllegalArgumentException(name + " is null, so there is nothing to animate from; set it first");
        }
        return value;
    }

    @Override
    public void set(T target, V value) {
        setter.accept(target, value);
    }

    @Override
    public BiConsumer<? super T, double[]> writer() {
        return writer;
    }

    @Override
    public void setVector(T target, double[] vector) {
        writer.accept(target, vector);
    }
}
