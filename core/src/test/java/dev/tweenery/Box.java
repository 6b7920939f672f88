package dev.tweenery;

import dev.tweenery.color.Rgba;
import dev.tweenery.geometry.Point;
import dev.tweenery.motion.Converters;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Property;

/** Something to animate. */
public final class Box {
    public static final DoubleProperty<Box> X = DoubleProperty.of("x", box -> box.x, (box, x) -> box.x = x);
    public static final DoubleProperty<Box> Y = DoubleProperty.of("y", box -> box.y, (box, y) -> box.y = y);
    public static final DoubleProperty<Box> ALPHA =
            DoubleProperty.ofFloat("alpha", box -> box.alpha, (box, a) -> box.alpha = a);
    public static final DoubleProperty<Box> WIDTH =
            DoubleProperty.ofInt("width", box -> box.width, (box, w) -> box.width = w);
    public static final Property<Box, Rgba> FILL =
            Property.ofArgb("fill", box -> box.fill, (box, argb) -> box.fill = argb);
    public static final Property<Box, Point> CENTER =
            Property.of("center", Converters.POINT, box -> box.center, (box, point) -> box.center = point);

    public double x;
    public double y;
    public float alpha;
    public int width;
    public int fill;
    public Point center = new Point(0, 0);
}
