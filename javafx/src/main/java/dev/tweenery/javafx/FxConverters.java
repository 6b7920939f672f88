package dev.tweenery.javafx;

import dev.tweenery.color.ColorSpace;
import dev.tweenery.color.Rgba;
import dev.tweenery.curve.Curve;
import dev.tweenery.motion.Converter;
import dev.tweenery.motion.Converters;
import java.util.Objects;
import javafx.animation.Interpolator;
import javafx.geometry.Dimension2D;
import javafx.geometry.Insets;
import javafx.geometry.Point2D;
import javafx.geometry.Point3D;
import javafx.geometry.Rectangle2D;
import javafx.scene.paint.Color;

/** Converters for JavaFX's types, and curves for its own animations. */
public final class FxConverters {
    /** Colours, mixed in premultiplied OKLab. */
    public static final Converter<Color> COLOR = color(ColorSpace.OKLAB);

    /** Points, as x and y. */
    public static final Converter<Point2D> POINT_2D =
            Converter.of(2, (point, out) -> put(out, point.getX(), point.getY()), in -> new Point2D(in[0], in[1]));

    /** Points, as x, y and z. */
    public static final Converter<Point3D> POINT_3D = Converter.of(
            3,
            (point, out) -> put(out, point.getX(), point.getY(), point.getZ()),
            in -> new Point3D(in[0], in[1], in[2]));

    /** Sizes. An overshoot stops at zero. */
    public static final Converter<Dimension2D> DIMENSION_2D = Converter.of(
            2,
            (size, out) -> put(out, size.getWidth(), size.getHeight()),
            in -> new Dimension2D(Math.max(0, in[0]), Math.max(0, in[1])));

    /** Rectangles, as x, y, width and height. An overshoot stops at a size of zero. */
    public static final Converter<Rectangle2D> RECTANGLE_2D = Converter.of(
            4,
            (box, out) -> put(out, box.getMinX(), box.getMinY(), box.getWidth(), box.getHeight()),
            in -> new Rectangle2D(in[0], in[1], Math.max(0, in[2]), Math.max(0, in[3])));

    /** Insets, as top, right, bottom and left. */
    public static final Converter<Insets> INSETS = Converter.of(
            4,
            (insets, out) -> put(out, insets.getTop(), insets.getRight(), insets.getBottom(), insets.getLeft()),
            in -> new Insets(in[0], in[1], in[2], in[3]));

    private FxConverters() {}

    /** Colours, mixed in the given space. */
    public static Converter<Color> color(ColorSpace space) {
        return Converters.color(
                space, FxConverters::toRgba, (in, vector) -> toColor(in.decode(vector)), color -> color);
    }

    /** One of the engine's colours, such as a colour node's, as JavaFX's. */
    public static Color toColor(Rgba color) {
        return new Color(color.red(), color.green(), color.blue(), color.alpha());
    }

    /** One of JavaFX's colours as the engine's. */
    public static Rgba toRgba(Color color) {
        return new Rgba(color.getRed(), color.getGreen(), color.getBlue(), color.getOpacity());
    }

    /** A curve as an interpolator, for JavaFX's transitions and key values. */
    public static Interpolator interpolator(Curve curve) {
        Objects.requireNonNull(curve, "curve");
        return new Interpolator() {
            @Override
            protected double curve(double time) {
                return curve.transform(Math.max(0, Math.min(1, time)));
            }
        };
    }

    private static void put(double[] out, double... values) {
        System.arraycopy(values, 0, out, 0, values.length);
    }
}
