package dev.tweenery.geometry;

import dev.tweenery.check.Require;
import dev.tweenery.interpolation.Mix;

/**
 * A width and a height. Either may be negative, as it can be when an animation overshoots.
 *
 * @param width the horizontal extent
 * @param height the vertical extent
 */
public record Size(double width, double height) {
    /** No width and no height. */
    public static final Size ZERO = new Size(0, 0);

    /** Refuses extents that are not finite. */
    public Size {
        Require.finite("width", width);
        Require.finite("height", height);
    }

    /** The size a share of the way between two others. The share may overshoot. */
    public static Size lerp(Size from, Size to, double t) {
        return new Size(Mix.of(from.width, to.width, t), Mix.of(from.height, to.height, t));
    }
}
