package dev.tweenery.geometry;

import dev.tweenery.check.Require;
import dev.tweenery.interpolation.Mix;

/**
 * A position or an offset in the plane.
 *
 * @param x the horizontal coordinate
 * @param y the vertical coordinate
 */
public record Point(double x, double y) {
    /** The origin. */
    public static final Point ZERO = new Point(0, 0);

    /** Refuses coordinates that are not finite. */
    public Point {
        Require.finite("x", x);
        Require.finite("y", y);
    }

    /** The point a share of the way between two others. The share may overshoot. */
    public static Point lerp(Point from, Point to, double t) {
        return new Point(Mix.of(from.x, to.x, t), Mix.of(from.y, to.y, t));
    }
}
