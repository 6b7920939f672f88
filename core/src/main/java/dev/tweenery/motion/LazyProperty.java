package dev.tweenery.motion;

import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** See {@link Property#lazy}. */
final class LazyProperty<T, V> extends Property<T, V> {
    private final Supplier<Property<T, V>> definition;

    /** Threads may race to set this. That is harmless, since a property is immutable and is known by its name. */
    private @Nullable Property<T, V> defined;

    LazyProperty(Supplier<Property<T, V>> definition) {
        this.definition = Objects.requireNonNull(definition, "definition");
    }

    @Override
    public Property<T, V> covering(Property<?, ?>... parts) {
        return defined().covering(parts);
    }

    @Override
    public List<Property<?, ?>> parts() {
        return defined().parts();
    }

    @Override
    public String name() {
        return defined().name();
    }

    @Override
    public Converter<V> converter() {
        return defined().converter();
    }

    @Override
    public V get(T target) {
        return defined().get(target);
    }

    @Override
    public void set(T target, V value) {
        defined().set(target, value);
    }

    @Override
    public BiConsumer<? super T, double[]> writer() {
        return defined().writer();
    }

    @Override
    public void setVector(T target, double[] vector) {
        defined().setVector(target, vector);
    }

    private Property<T, V> defined() {
        Property<T, V> property = defined;
        if (property == null) {
            property = definition.get();
            defined = property;
        }
        return property;
    }
}
