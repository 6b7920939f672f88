package dev.tweenery.motion;

import java.util.List;
import java.util.Objects;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** See {@link DoubleProperty#lazyDouble}. */
final class LazyDoubleProperty<T> extends DoubleProperty<T> {
    private final Supplier<DoubleProperty<T>> definition;

    /** Threads may race to set this. That is harmless, since a property is immutable and is known by its name. */
    private @Nullable DoubleProperty<T> defined;

    LazyDoubleProperty(Supplier<DoubleProperty<T>> definition) {
        this.definition = Objects.requireNonNull(definition, "definition");
    }

    @Override
    public DoubleProperty<T> covering(Property<?, ?>... parts) {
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
    public ToDoubleFunction<T> getter() {
        return defined().getter();
    }

    @Override
    public ObjDoubleConsumer<T> setter() {
        return defined().setter();
    }

    private DoubleProperty<T> defined() {
        DoubleProperty<T> property = defined;
        if (property == null) {
            property = definition.get();
            defined = property;
        }
        return property;
    }
}
