package dev.tweenery.react.paint;

import dev.tweenery.react.view.Placement;
import java.util.Objects;

/** Where a view's points land among a canvas's pixels: a 3 by 3 matrix as in {@link Placement}, which can be set again. */
public final class Plane {
    private double xx = 1;
    private double xy;
    private double x1;
    private double yx;
    private double yy = 1;
    private double y1;
    private double wx;
    private double wy;
    private double w1 = 1;
    private boolean affine = true;
    private boolean upright = true;

    /** Creates one in which a point is a pixel. */
    public Plane() {}

    /** Sets the entries, row by row. */
    public Plane set(
            double xx, double xy, double x1, double yx, double yy, double y1, double wx, double wy, double w1) {
        // A divisor that is the same everywhere is no perspective.
        boolean divides = wx == 0 && wy == 0 && w1 > 0 && w1 != 1;
        double scale = divides ? 1 / w1 : 1;
        this.wx = wx;
        this.wy = wy;
        this.w1 = divides ? 1 : w1;
        affine = wx == 0 && wy == 0 && this.w1 == 1;
        return setRows(scale * xx, scale * xy, scale * x1, scale * yx, scale * yy, scale * y1);
    }

    /** Becomes the plane of a view, given its parent's and its own placement. */
    public Plane set(Plane parent, Placement placement) {
        if (!(parent.affine && placement.isTranslation())) {
            return multiply(parent, placement);
        }
        double x = placement.get(0, 2);
        double y = placement.get(1, 2);
        wx = 0;
        wy = 0;
        w1 = 1;
        affine = true;
        return setRows(parent.xx, parent.xy, parent.x(x, y), parent.yx, parent.yy, parent.y(x, y));
    }

    /** One entry. Rows and columns count from 0 to 2. */
    public double get(int row, int column) {
        return switch (3 * Objects.checkIndex(row, 3) + Objects.checkIndex(column, 3)) {
            case 0 -> xx;
            case 1 -> xy;
            case 2 -> x1;
            case 3 -> yx;
            case 4 -> yy;
            case 5 -> y1;
            case 6 -> wx;
            case 7 -> wy;
            default -> w1;
        };
    }

    /** The column of a point, before it is divided by {@link #w}. */
    public double x(double x, double y) {
        return xx * x + xy * y + x1;
    }

    /** The row of a point, before it is divided by {@link #w}. */
    public double y(double x, double y) {
        return yx * x + yy * y + y1;
    }

    /** The divisor of {@link #x} and {@link #y}. It is positive in front of the eye. */
    public double w(double x, double y) {
        return wx * x + wy * y + w1;
    }

    /** Whether the divisor is always 1. */
    public boolean isAffine() {
        return affine;
    }

    /** Whether rectangles stay level, and the right way round or mirrored. */
    public boolean isUpright() {
        return upright;
    }

    /** Whether it is upright, and a point has so many pixels along both axes. */
    public boolean hasScale(double pixelRatio) {
        return isUpright() && Math.abs(Math.abs(xx) - pixelRatio) + Math.abs(Math.abs(yy) - pixelRatio) < 1e-4;
    }

    /** About how many pixels a point has, along the axis that has more. */
    public double density() {
        return Math.sqrt(Math.max(xx * xx + yx * yx, xy * xy + yy * yy)) / Math.abs(w1);
    }

    private Plane multiply(Plane parent, Placement placement) {
        double a = placement.get(0, 0);
        double b = placement.get(0, 1);
        double c = placement.get(0, 2);
        double d = placement.get(1, 0);
        double e = placement.get(1, 1);
        double f = placement.get(1, 2);
        double g = placement.get(2, 0);
        double h = placement.get(2, 1);
        double i = placement.get(2, 2);
        return set(
                parent.xx * a + parent.xy * d + parent.x1 * g,
                parent.xx * b + parent.xy * e + parent.x1 * h,
                parent.xx * c + parent.xy * f + parent.x1 * i,
                parent.yx * a + parent.yy * d + parent.y1 * g,
                parent.yx * b + parent.yy * e + parent.y1 * h,
                parent.yx * c + parent.yy * f + parent.y1 * i,
                parent.wx * a + parent.wy * d + parent.w1 * g,
                parent.wx * b + parent.wy * e + parent.w1 * h,
                parent.wx * c + parent.wy * f + parent.w1 * i);
    }

    private Plane setRows(double xx, double xy, double x1, double yx, double yy, double y1) {
        this.xx = xx;
        this.xy = xy;
        this.x1 = x1;
        this.yx = yx;
        this.yy = yy;
        this.y1 = y1;
        upright = affine && Math.abs(xy) + Math.abs(yx) < 1e-9;
        return this;
    }
}
