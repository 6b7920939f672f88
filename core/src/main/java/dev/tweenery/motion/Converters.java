package dev.tweenery.motion;

import dev.tweenery.color.ColorSpace;
import dev.tweenery.color.Rgba;
import dev.tweenery.geometry.Point;
import dev.tweenery.geometry.Rect;
import dev.tweenery.geometry.Size;
import java.util.function.BiConsumer;
import java.util.function.Function;

/** Converters for the engine's own types. */
public final class Converters {
    /** Points, as x and y. */
    public static final Converter<Point> POINT = Converter.of(
            2,
            (point, vector) -> {
                vector[0] = point.x();
                vector[1] = point.y();
            },
            vector -> new Point(vector[0], vector[1]));

    /** Sizes, as width and height. An overshoot stops at zero. */
    public static final Converter<Size> SIZE = Converter.of(
            2,
            (size, vector) -> {
                vector[0] = size.width();
                vector[1] = size.height();
            },
            vector -> new Size(Math.max(0, vector[0]), Math.max(0, vector[1])));

    /** Rectangles, as their four edges. */
    public static final Converter<Rect> RECT = Converter.of(
            4,
            (rect, vector) -> {
                vector[0] = rect.left();
                vector[1] = rect.top();
                vector[2] = rect.right();
                vector[3] = rect.bottom();
            },
            vector -> new Rect(vector[0], vector[1], vector[2], vector[3]));

    /** Colours, mixed in premultiplied OKLab. */
    public static final Converter<Rgba> COLOR = color(ColorSpace.OKLAB);

    static final Converter<Double> DOUBLE = Converter.of(1, (value, vector) -> vector[0] = value, vector -> vector[0]);

    private Converters() {}

    /** Colours, mixed in the given space. */
    public static Converter<Rgba> color(ColorSpace space) {
        return new OfColor(space);
    }

    record OfFunctions<V>(int dimensions, BiConsumer<V, double[]> encoder, Function<double[], V> decoder)
            implements Converter<V> {
        @Override
        public void toVector(V value, double[] vector) {
            encoder.accept(value, vector);
        }

        @Override
        public V fromVector(double[] vector) {
            return decoder.apply(vector);
        }
    }

    private record OfColor(ColorSpace space) implements Converter<Rgba> {
        @Override
        public int dimensions() {
            return 4;
        }

        @Override
        public void toVector(Rgba value, double[] vector) {
            space.encode(value, vector);
        }

        @Override
        public Rgba fromVector(double[] vector) {
            return space.decode(vector);
        }

        @Override
        public void align(double[] from, double[] to) {
            space.align(from, to);
        }

        @Override
        public Rgba snapshot(Rgba value) {
            return value;
        }
    }
}
