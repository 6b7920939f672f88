package dev.tweenery.motion;

import java.util.function.ObjDoubleConsumer;
import java.util.function.ToDoubleFunction;

/**
 * A numeric property. It is read and written without boxing.
 *
 * @param <T> the type of object
 */
public final class DoubleProperty<T> extends Property<T, Double> {
    private final ToDoubleFunction<T> getter;
    private final ObjDoubleConsumer<T> setter;

    private DoubleProperty(String name, ToDoubleFunction<T> getter, ObjDoubleConsumer<T> setter) {
        super(
                name,
                Converters.DOUBLE,
                getter::applyAsDouble,
                setter::accept,
                (target, vector) -> setter.accept(target, vector[0]));
        this.getter = getter;
        this.setter = setter;
    }

    private DoubleProperty(DoubleProperty<T> original, Property<?, ?>[] parts) {
        super(original, parts);
        this.getter = original.getter;
        this.setter = original.setter;
    }

    /** A {@code double} property. */
    public static <T> DoubleProperty<T> of(String name, ToDoubleFunction<T> getter, ObjDoubleConsumer<T> setter) {
        return new DoubleProperty<>(name, getter, setter);
    }

    /** A {@code float} property. */
    public static <T> DoubleProperty<T> ofFloat(String name, NumberGetter<T> getter, FloatSetter<T> setter) {
        return new DoubleProperty<>(name, getter, setter);
    }

    /** An {@code int} property. It moves in fractions, and is rounded to the nearest as it is written. */
    public static <T> DoubleProperty<T> ofInt(String name, NumberGetter<T> getter, IntSetter<T> setter) {
        return new DoubleProperty<>(name, getter, setter);
    }

    @Override
    public DoubleProperty<T> covering(Property<?, ?>... parts) {
        return new DoubleProperty<>(this, parts);
    }

    /** The function that reads the property. */
    public ToDoubleFunction<T> getter() {
        return getter;
    }

    /** The function that writes the property. */
    public ObjDoubleConsumer<T> setter() {
        return setter;
    }

    /**
     * Reads a number of any type, since Kotlin does not widen what a lambda returns. Frames do not call it.
     *
     * @param <T> the type of object
     */
    @FunctionalInterface
    public interface NumberGetter<T> extends ToDoubleFunction<T> {
        /** Reads the value. */
        Number get(T target);

        @Override
        @SuppressWarnings(
                "FunctionalInterfaceMethodChanged") // It does call the one method, and only widens the result.
        default double applyAsDouble(T target) {
            return get(target).doubleValue();
        }
    }

    // These narrow in a default method, not in a wrapper, because runs are batched by the class of their setter.

    /**
     * Writes a {@code float}.
     *
     * @param <T> the type of object
     */
    @FunctionalInterface
    public interface FloatSetter<T> extends ObjDoubleConsumer<T> {
        /** Writes the value. */
        void set(T target, float value);

        @Override
        default void accept(T target, double value) {
            set(target, (float) value);
        }
    }

    /**
     * Writes an {@code int}.
     *
     * @param <T> the type of object
     */
    @FunctionalInterface
    public interface IntSetter<T> extends ObjDoubleConsumer<T> {
        /** Writes the value. */
        void set(T target, int value);

        @Override
        default void accept(T target, double value) {
            set(target, (int) Math.floor(value + 0.5));
        }
    }
}
