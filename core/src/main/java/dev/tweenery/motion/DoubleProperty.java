package dev.tweenery.motion;

import java.util.function.ObjDoubleConsumer;
import java.util.function.Supplier;
import java.util.function.ToDoubleFunction;

/**
 * A numeric property. It is read and written without boxing.
 *
 * @param <T> the type of object
 */
public abstract sealed class DoubleProperty<T> extends Property<T, Double> permits NumberProperty, LazyDoubleProperty {
    DoubleProperty() {}

    /** A {@code double} property. */
    public static <T> DoubleProperty<T> of(String name, ToDoubleFunction<T> getter, ObjDoubleConsumer<T> setter) {
        return new NumberProperty<>(name, getter, setter);
    }

    /** A {@code float} property. */
    public static <T> DoubleProperty<T> ofFloat(String name, NumberGetter<T> getter, FloatSetter<T> setter) {
        return new NumberProperty<>(name, getter, setter);
    }

    /** An {@code int} property. It moves in fractions, and is rounded to the nearest as it is written. */
    public static <T> DoubleProperty<T> ofInt(String name, NumberGetter<T> getter, IntSetter<T> setter) {
        return new NumberProperty<>(name, getter, setter);
    }

    /** As {@link Property#lazy}, for a numeric property. */
    public static <T> DoubleProperty<T> lazyDouble(Supplier<DoubleProperty<T>> definition) {
        return new LazyDoubleProperty<>(definition);
    }

    @Override
    public abstract DoubleProperty<T> covering(Property<?, ?>... parts);

    /** The function that reads the property. */
    public abstract ToDoubleFunction<T> getter();

    /** The function that writes the property. */
    public abstract ObjDoubleConsumer<T> setter();

    @Override
    public final Converter<Double> converter() {
        return DoubleConverter.INSTANCE;
    }

    @Override
    public final Double get(T target) {
        return getter().applyAsDouble(target);
    }

    @Override
    public final void set(T target, Double value) {
        setter().accept(target, value);
    }

    @Override
    public final void setVector(T target, double[] vector) {
        setter().accept(target, vector[0]);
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
