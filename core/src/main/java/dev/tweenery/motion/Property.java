package dev.tweenery.motion;

import dev.tweenery.color.ColorSpace;
import dev.tweenery.color.Rgba;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
import java.util.function.Supplier;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * A named value of some object, with the means to read and write it. Keep one in a constant.
 *
 * <p>An object has one run at a time for each property name: a new one takes over.
 *
 * @param <T> the type of object
 * @param <V> the type of value
 */
public abstract sealed class Property<T, V> permits DoubleProperty, ValueProperty, LazyProperty {
    Property() {}

    /** A property whose setter is given a new value on each frame. */
    public static <T, V> Property<T, V> of(
            String name, Converter<V> converter, Function<T, ? extends @Nullable V> getter, BiConsumer<T, V> setter) {
        return new ValueProperty<>(
                name,
                converter,
                getter,
                setter,
                (target, vector) -> setter.accept(target, converter.fromVector(vector)));
    }

    /** A property that is written from the converter's numbers, so that a frame creates no value. */
    public static <T, V> Property<T, V> inPlace(
            String name, Converter<V> converter, Function<T, V> getter, BiConsumer<T, double[]> writer) {
        BiConsumer<T, V> setter = (target, value) -> {
            double[] vector = new double[converter.dimensions()];
            converter.toVector(value, vector);
            writer.accept(target, vector);
        };
        return inPlace(name, converter, getter, setter, writer);
    }

    /** As above, with a setter for the ends of a run, where going through the converter's numbers would not be exact. */
    public static <T, V> Property<T, V> inPlace(
            String name,
            Converter<V> converter,
            Function<T, V> getter,
            BiConsumer<T, V> setter,
            BiConsumer<T, double[]> writer) {
        return new ValueProperty<>(name, converter, getter, setter, writer);
    }

    /** A colour that is kept as an ARGB integer, mixed in premultiplied OKLab. A frame creates no garbage. */
    public static <T> Property<T, Rgba> ofArgb(String name, ToIntFunction<T> getter, ObjIntConsumer<T> setter) {
        return ofArgb(name, ColorSpace.OKLAB, getter, setter);
    }

    /** A colour that is kept as an ARGB integer, mixed in the given space. A frame creates no garbage. */
    public static <T> Property<T, Rgba> ofArgb(
            String name, ColorSpace space, ToIntFunction<T> getter, ObjIntConsumer<T> setter) {
        return new ValueProperty<T, Rgba>(
                name,
                Converters.color(space),
                target -> Rgba.ofArgb(getter.applyAsInt(target)),
                (target, color) -> setter.accept(target, color.toArgb()),
                (target, vector) -> setter.accept(target, space.toArgb(vector)));
    }

    /**
     * A property that is defined when it is first used. A class with many constants then costs a program's first animation
     * little more than the one that it moves.
     */
    public static <T, V> Property<T, V> lazy(Supplier<Property<T, V>> definition) {
        return new LazyProperty<>(definition);
    }

    /**
     * This property, known to write the given ones, as a position writes x and y. A run on it then interrupts theirs, and
     * theirs interrupt its own, where otherwise both would write. Numeric parts that are listed in the order of the
     * converter's numbers also pass on their velocity and resting value.
     */
    public abstract Property<T, V> covering(Property<?, ?>... parts);

    /** The properties that it {@linkplain #covering covers}. */
    public abstract List<Property<?, ?>> parts();

    /** The name, which identifies the property on its object and appears in errors. */
    public abstract String name();

    /** How the value becomes numbers. */
    public abstract Converter<V> converter();

    /** Reads the value, which must not be null. */
    public abstract V get(T target);

    /** Writes the value. A run on the property goes on regardless. */
    public abstract void set(T target, V value);

    /** Writes the value that the converter's numbers stand for. */
    public abstract void setVector(T target, double[] vector);

    /** The function behind {@link #setVector}. */
    public BiConsumer<? super T, double[]> writer() {
        return this::setVector;
    }

    @Override
    public final String toString() {
        return name();
    }
}
