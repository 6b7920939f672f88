package dev.tweenery.geometry;

import dev.tweenery.check.Require;
import dev.tweenery.interpolation.Mix;

/**
 * An upright rectangle, by its edges. They may cross, as they can when an animation overshoots.
 *
 * @param left the x of the left edge
 * @param top the y of the top edge
 * @param right the x of the right edge
 * @param bottom the y of the bottom edge
 */
public record Rect(double left, double top, double right, double bottom) {
    /** The empty rectangle at the origin. */
    public static final Rect ZERO = new Rect(0, 0, 0, 0);

    /** Refuses edges that are not finite. */
    public Rect {
        Require.finite("left", left);
        Require.finite("top", top);
        Require.finite("right", right);
        Require.finite("bottom", bottom);
    }

    /** The rectangle a share of the way between two others. The share may overshoot. */
    public static Rect lerp(Rect from, Rect to, double t) {
        return new Rect(
                Mix.of(from.left, to.left, t),
                Mix.of(from.top, to.top, t),
                Mix.of(from.right, to.right, t),
                Mix.of(from.bottom, to.bottom, t));
    }

    /** The right edge less the left. */
    public double width() {
        return right - left;
    }

    /** The bottom edge less the top. */
    public double height() {
        return bottom - top;
    }
}
