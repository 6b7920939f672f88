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
        if (!plane.isUpright()) {
            return setAround(plane, x0, y0, x1, y1);
        }
        double column0 = plane.x(x0, y0);
        double column1 = plane.x(x1, y1);
        double row0 = plane.y(x0, y0);
        double row1 = plane.y(x1, y1);
        return set(
                column0 < column1 ? column0 : column1,
                row0 < row1 ? row0 : row1,
                column0 < column1 ? column1 : column0,
                row0 < row1 ? row1 : row0);
    }

    /** Whether {@link #roundOut} would leave it any pixel between these edges. */
    public boolean reaches(int fromX, int fromY, int toX, int toY) {
        return right - SLACK > fromX
                && left + SLACK < toX
                && bottom - SLACK > fromY
                && top + SLACK < toY
                && fromX < toX
                && fromY < toY
                && (right - left > 1 || Math.floor(left + SLACK) < right - SLACK)
                && (bottom - top > 1 || Math.floor(top + SLACK) < bottom - SLACK);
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

    private Bounds setAround(Plane plane, double x0, double y0, double x1, double y1) {
        set(FAR, FAR, -FAR, -FAR);
        for (int corner = 0; corner < 4; corner++) {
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

    private static double limit(double value) {
        return value < -FAR ? -FAR : value > FAR ? FAR : value;
    }

    private static boolean isWhole(double pixels) {
        return Math.abs(pixels - Math.rint(pixels)) <= SLACK;
    }
}
