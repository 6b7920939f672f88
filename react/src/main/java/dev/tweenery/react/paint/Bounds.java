package dev.tweenery.react.paint;

import dev.tweenery.react.view.Box;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.View;

/** A level rectangle that can be set again, so that painting needs no new ones. */
public final class Bounds {
    /** Stands for no bound, and is still safe to calculate with. */
    private static final double FAR = 1 << 24;

    /** An edge this near to a pixel's is on it. Projections are floats. */
    private static final double SLACK = 0.01;

    private double left;
    private double top;
    private double right;
    private double bottom;

    /** Creates an empty one. */
    public Bounds() {}

    /** The least x. */
    public double left() {
        return left;
    }

    /** The least y. */
    public double top() {
        return top;
    }

    /** The greatest x. */
    public double right() {
        return right;
    }

    /** The greatest y. */
    public double bottom() {
        return bottom;
    }

    /** The width, which is 0 if it is empty. */
    public double width() {
        return Math.max(0, right - left);
    }

    /** The height, which is 0 if it is empty. */
    public double height() {
        return Math.max(0, bottom - top);
    }

    /** Whether it has no area. */
    public boolean isEmpty() {
        return !(right > left && bottom > top);
    }

    /** Sets its edges. */
    public Bounds set(double left, double top, double right, double bottom) {
        this.left = left;
        this.top = top;
        this.right = right;
        this.bottom = bottom;
        return this;
    }

    /** Becomes the inner edge of a view's borders. */
    public Bounds setInside(View view) {
        Box box = view.box();
        return set(
                box.borderWidth(Side.LEFT),
                box.borderWidth(Side.TOP),
                view.width() - box.borderWidth(Side.RIGHT),
                view.height() - box.borderWidth(Side.BOTTOM));
    }

    /** Becomes the bounds of where a rectangle lands, which may be this. One that reaches behind the eye is everywhere. */
    public Bounds set(Plane plane, Bounds other) {
        double x0 = other.left;
        double y0 = other.top;
        double x1 = other.right;
        double y1 = other.bottom;
        set(FAR, FAR, -FAR, -FAR);
        // Two opposite corners settle an upright rectangle.
        for (int corner = 0, step = plane.isUpright() ? 3 : 1; corner < 4; corner += step) {
            double x = corner % 2 == 0 ? x0 : x1;
            double y = corner < 2 ? y0 : y1;
            double w = plane.w(x, y);
            if (!(w > 0)) {
                return set(-FAR, -FAR, FAR, FAR);
            }
            double column = plane.x(x, y) / w;
            double row = plane.y(x, y) / w;
            add(column, row, column, row);
        }
        return this;
    }

    /** Grows to the edges of whole pixels. */
    public Bounds roundOut() {
        return set(
                Math.floor(limit(left) + SLACK),
                Math.floor(limit(top) + SLACK),
                Math.ceil(limit(right) - SLACK),
                Math.ceil(limit(bottom) - SLACK));
    }

    /** Whether it lands exactly on whole pixels, so that a clip to those is a clip to it. */
    public boolean isOnPixels(Plane plane) {
        return plane.isUpright()
                && isWhole(plane.x(left, top))
                && isWhole(plane.y(left, top))
                && isWhole(plane.x(right, bottom))
                && isWhole(plane.y(right, bottom));
    }

    /** Grows to hold a rectangle. */
    Bounds add(double x0, double y0, double x1, double y1) {
        left = x0 < left ? x0 : left;
        top = y0 < top ? y0 : top;
        right = x1 > right ? x1 : right;
        bottom = y1 > bottom ? y1 : bottom;
        return this;
    }

    private static double limit(double value) {
        return value < -FAR ? -FAR : value > FAR ? FAR : value;
    }

    private static boolean isWhole(double pixels) {
        return Math.abs(pixels - Math.rint(pixels)) <= SLACK;
    }
}
