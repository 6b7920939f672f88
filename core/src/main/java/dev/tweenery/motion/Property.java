package dev.tweenery.motion;

import dev.tweenery.color.ColorSpace;
import dev.tweenery.color.Rgba;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.ObjIntConsumer;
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
public sealed class Property<T, V> permits DoubleProperty {
    private final String name;
    private final Converter<V> converter;
    private final Function<? super T, ? extends @Nullable V> getter;
    private final BiConsumer<? super T, ? super V> setter;
    private final BiConsumer<? super T, double[]> writer;
    private final List<Property<?, ?>> parts;

    Property(
            String name,
            Converter<V> converter,
            Function<? super T, ? extends @Nullable V> getter,
            BiConsumer<? super T, ? super V> setter,
            BiConsumer<? super T, double[]> writer) {
        this.name = Objects.requireNonNull(name, "name");
        this.converter = converter;
        this.getter = getter;
        this.setter = setter;
        this.writer = writer;
        this.parts = List.of();
    }

    Property(Property<T, V> original, Property<?, ?>[] parts) {
        this.name = original.name;
        this.converter = original.converter;
        this.getter = original.getter;
        this.setter = original.setter;
        this.writer = original.writer;
        this.parts = List.of(parts);
    }

    /** A property whose setter is given a new value on each frame. */
    public static <T, V> Property<T, V> of(
            String name, Converter<V> converter, Function<T, ? extends @Nullable V> getter, BiConsumer<T, V> setter) {
        return new Property<>(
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
        return new Property<>(name, converter, getter, setter, writer);
    }

    /** A colour that is kept as an ARGB integer, mixed in premultiplied OKLab. A frame creates no garbage. */
    public static <T> Property<T, Rgba> ofArgb(String name, ToIntFunction<T> getter, ObjIntConsumer<T> setter) {
        return ofArgb(name, ColorSpace.OKLAB, getter, setter);
    }

    /** A colour that is kept as an ARGB integer, mixed in the given space. A frame creates no garbage. */
    public static <T> Property<T, Rgba> ofArgb(
            String name, ColorSpace space, ToIntFunction<T> getter, ObjIntConsumer<T> setter) {
        return new Property<T, Rgba>(
                name,
                Converters.color(space),
                target -> Rgba.ofArgb(getter.applyAsInt(target)),
                (target, color) -> setter.accept(target, color.toArgb()),
                (target, vector) -> setter.accept(target, space.toArgb(vector)));
    }

    /**
     * This property, known to write the given ones, as a position writes x and y. A run on it then interrupts theirs, and
     * theirs interrupt its own, where otherwise both would write.
     */
    public Property<T, V> covering(Property<?, ?>... parts) {
        return new Property<>(this, parts);
    }

    /** The properties that it {@linkplain #covering covers}. */
    public final List<Property<?, ?>> parts() {
        return parts;
    }

    /** The name, which identifies the property on its object and appears in errors. */
    public final String name() {
        return name;
    }

    /** How the value becomes numbers. */
    public final Converter<V> converter() {
        return converter;
    }

    /** Reads the value, which must not be null. */
    public final V get(T target) {
        V value = getter.apply(target);
        if (value == null) {
            throw new IllegalArgumentException(name + " is null, so there is nothing to animate from; set it first");
        }
        return value;
    }

    /** Writes the value. A run on the property goes on regardless. */
    public final void set(T target, V value) {
        setter.accept(target, value);
    }

    /** Writes the value that the converter's numbers stand for. */
    public final void setVector(T target, double[] vector) {
        writer.accept(target, vector);
    }

    @Override
    public final String toString() {
        return name;
    }
}
