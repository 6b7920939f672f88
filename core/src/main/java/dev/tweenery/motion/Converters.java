package dev.tweenery.motion;

import dev.tweenery.color.ColorSpace;
import dev.tweenery.color.Rgba;
import dev.tweenery.geometry.Point;
import dev.tweenery.geometry.Rect;
import dev.tweenery.geometry.Size;
import dev.tweenery.motion.trajectory.InColorSpace;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.function.UnaryOperator;

/** Converters for the engine's own types. */
public final class Converters {
    /** Points, as x and y. */
    public static final Converter<Point> POINT = new OfFunctions<>(
            2,
            (point, vector) -> {
                vector[0] = point.x();
                vector[1] = point.y();
            },
            vector -> new Point(vector[0], vector[1]),
            true);

    /** Sizes, as width and height. An overshoot stops at zero. */
    public static final Converter<Size> SIZE = new OfFunctions<>(
            2,
            (size, vector) -> {
                vector[0] = size.width();
                vector[1] = size.height();
            },
            vector -> new Size(Math.max(0, vector[0]), Math.max(0, vector[1])),
            false);

    /** Rectangles, as their four edges. */
    public static final Converter<Rect> RECT = new OfFunctions<>(
            4,
            (rect, vector) -> {
                vector[0] = rect.left();
                vector[1] = rect.top();
                vector[2] = rect.right();
                vector[3] = rect.bottom();
            },
            vector -> new Rect(vector[0], vector[1], vector[2], vector[3]),
            true);

    /** Colours, mixed in premultiplied OKLab. */
    public static final Converter<Rgba> COLOR = color(ColorSpace.OKLAB);

    private Converters() {}

    /** Colours, mixed in the given space. */
    public static Converter<Rgba> color(ColorSpace space) {
        return color(space, color -> color, ColorSpace::decode, color -> color);
    }

    /**
     * A toolkit's colours, mixed in the given space. Runs hand their velocity over only between equal converters, which
     * these are if they were made from the same space and functions.
     *
     * @param decoder builds a colour from its numbers in a space
     * @param copier copies a colour, or returns it if it is immutable
     */
    public static <V> Converter<V> color(
            ColorSpace space,
            Function<V, Rgba> toRgba,
            BiFunction<ColorSpace, double[], V> decoder,
            UnaryOperator<V> copier) {
        return new OfColor<>(Objects.requireNonNull(space, "space"), toRgba, decoder, copier);
    }

    /** Values are {@code exact} if they are immutable, and the same after a trip through their numbers. */
    record OfFunctions<V>(int dimensions, BiConsumer<V, double[]> encoder, Function<double[], V> decoder, boolean exact)
            implements Converter<V> {
        @Override
        public V snapshot(V value) {
            return exact ? value : Converter.super.snapshot(value);
        }

        @Override
        public void toVector(V value, double[] vector) {
            encoder.accept(value, vector);
        }

        @Override
        public V fromVector(double[] vector) {
            return decoder.apply(vector);
        }
    }

    private record OfColor<V>(
            ColorSpace space,
            Function<V, Rgba> toRgba,
            BiFunction<ColorSpace, double[], V> decoder,
            UnaryOperator<V> copier)
            implements Converter<V>, InColorSpace<V> {
        @Override
        public Rgba colorOf(V value) {
            return toRgba.apply(value);
        }

        @Override
        public int dimensions() {
            return 4;
        }

        @Override
        public void toVector(V value, double[] vector) {
            space.encode(toRgba.apply(value), vector);
        }

        @Override
        public V fromVector(double[] vector) {
            return decoder.apply(space, vector);
        }

        @Override
        public void align(double[] from, double[] to) {
            space.align(from, to);
        }

        @Override
        public IntFunction<V> fromArgb() {
            double[] channels = new double[4];
            return argb -> {
                ColorSpace.STRAIGHT_SRGB.encode(argb, channels);
                return decoder.apply(ColorSpace.STRAIGHT_SRGB, channels);
            };
        }

        @Override
        public V snapshot(V value) {
            return copier.apply(value);
        }
    }
}
