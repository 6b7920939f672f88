package dev.tweenery.swing;

import dev.tweenery.color.ColorSpace;
import dev.tweenery.color.Rgba;
import dev.tweenery.motion.Converter;
import dev.tweenery.motion.Converters;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.Insets;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;

/** Converters for AWT's colours and geometry. Whole numbers are rounded to the nearest, and no size goes below zero. */
public final class SwingConverters {
    /** Colours, mixed in premultiplied OKLab. */
    public static final Converter<Color> COLOR = color(ColorSpace.OKLAB);

    /** Points in whole pixels. */
    public static final Converter<Point> POINT =
            Converter.of(2, (point, out) -> put(out, point.x, point.y), in -> new Point(round(in[0]), round(in[1])));

    /** Points with fractions. */
    public static final Converter<Point2D> POINT_2D = Converter.of(
            2, (point, out) -> put(out, point.getX(), point.getY()), in -> new Point2D.Double(in[0], in[1]));

    /** Sizes. */
    public static final Converter<Dimension> DIMENSION = Converter.of(
            2, (size, out) -> put(out, size.width, size.height), in -> new Dimension(length(in[0]), length(in[1])));

    /** Rectangles in whole pixels, as x, y, width and height. */
    public static final Converter<Rectangle> RECTANGLE = Converter.of(
            4,
            (box, out) -> put(out, box.x, box.y, box.width, box.height),
            in -> new Rectangle(round(in[0]), round(in[1]), length(in[2]), length(in[3])));

    /** Rectangles with fractions, as x, y, width and height. */
    public static final Converter<Rectangle2D> RECTANGLE_2D = Converter.of(
            4,
            (box, out) -> put(out, box.getX(), box.getY(), box.getWidth(), box.getHeight()),
            in -> new Rectangle2D.Double(in[0], in[1], Math.max(0, in[2]), Math.max(0, in[3])));

    /** Insets, as top, left, bottom and right. */
    public static final Converter<Insets> INSETS = Converter.of(
            4,
            (insets, out) -> put(out, insets.top, insets.left, insets.bottom, insets.right),
            in -> new Insets(round(in[0]), round(in[1]), round(in[2]), round(in[3])));

    private SwingConverters() {}

    /** Colours, mixed in the given space. A run rests on the very object that it was given, so a theme's stays one. */
    public static Converter<Color> color(ColorSpace space) {
        return Converters.color(
                space, SwingConverters::toRgba, (in, vector) -> new Color(in.toArgb(vector), true), color -> color);
    }

    /** One of the engine's colours, such as a colour node's, as AWT's. */
    public static Color toColor(Rgba color) {
        return new Color(color.toArgb(), true);
    }

    /** One of AWT's colours as the engine's. */
    public static Rgba toRgba(Color color) {
        return Rgba.ofArgb(color.getRGB());
    }

    static int round(double value) {
        return (int) Math.floor(value + 0.5);
    }

    private static int length(double value) {
        return Math.max(0, round(value));
    }

    private static void put(double[] out, double... values) {
        System.arraycopy(values, 0, out, 0, values.length);
    }
}
