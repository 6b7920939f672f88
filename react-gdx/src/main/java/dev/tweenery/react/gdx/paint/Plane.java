package dev.tweenery.react.gdx.paint;

import com.badlogic.gdx.math.Matrix4;
import dev.tweenery.react.view.Placement;
import dev.tweenery.react.view.View;

/** Where a view's points land among the window's pixels: the rows of a 3 by 3 matrix, which may hold a perspective. */
final class Plane {
    double xx = 1;
    double xy;
    double x1;
    double yx;
    double yy = 1;
    double y1;
    double wx;
    double wy;
    double w1 = 1;

    /** How far half a pixel reaches along the view's x and y, which is what a smooth edge needs around it. */
    double fringeX;

    double fringeY;

    /** The plane of a batch, but with y pointing down from a height. */
    void set(Matrix4 toClip, Area viewport, double height) {
        float[] m = toClip.val;
        wx = m[Matrix4.M30];
        wy = -m[Matrix4.M31];
        w1 = m[Matrix4.M33] + height * m[Matrix4.M31];
        double halfWidth = viewport.width() / 2.0;
        double halfHeight = viewport.height() / 2.0;
        xx = halfWidth * m[Matrix4.M00] + (viewport.left + halfWidth) * wx;
        xy = -halfWidth * m[Matrix4.M01] + (viewport.left + halfWidth) * wy;
        x1 = halfWidth * (m[Matrix4.M03] + height * m[Matrix4.M01]) + (viewport.left + halfWidth) * w1;
        yx = halfHeight * m[Matrix4.M10] + (viewport.bottom + halfHeight) * wx;
        yy = -halfHeight * m[Matrix4.M11] + (viewport.bottom + halfHeight) * wy;
        y1 = halfHeight * (m[Matrix4.M13] + height * m[Matrix4.M11]) + (viewport.bottom + halfHeight) * w1;
    }

    /** The way back: a batch's projection, whose y points up from a point of this plane. */
    void toProjection(Matrix4 toClip, Area viewport, double left, double bottom) {
        float[] m = toClip.idt().val;
        for (int column = 0; column < 3; column++) {
            double x = column == 0 ? xx : column == 1 ? -xy : x(left, bottom);
            double y = column == 0 ? yx : column == 1 ? -yy : y(left, bottom);
            double w = column == 0 ? wx : column == 1 ? -wy : w(left, bottom);
            int start = column == 2 ? Matrix4.M03 : 4 * column;
            m[start] = (float) (2 * (x - w * viewport.left) / viewport.width() - w);
            m[start + 1] = (float) (2 * (y - w * viewport.bottom) / viewport.height() - w);
            m[start + 3] = (float) w;
        }
    }

    /** The plane of a view, given its parent's. */
    void set(Plane parent, View view) {
        Placement placement = view.placement();
        double a = placement.get(0, 0);
        double b = placement.get(0, 1);
        double c = placement.get(0, 2);
        double d = placement.get(1, 0);
        double e = placement.get(1, 1);
        double f = placement.get(1, 2);
        double g = placement.get(2, 0);
        double h = placement.get(2, 1);
        double i = placement.get(2, 2);
        xx = parent.xx * a + parent.xy * d + parent.x1 * g;
        xy = parent.xx * b + parent.xy * e + parent.x1 * h;
        x1 = parent.xx * c + parent.xy * f + parent.x1 * i;
        yx = parent.yx * a + parent.yy * d + parent.y1 * g;
        yy = parent.yx * b + parent.yy * e + parent.y1 * h;
        y1 = parent.yx * c + parent.yy * f + parent.y1 * i;
        wx = parent.wx * a + parent.wy * d + parent.w1 * g;
        wy = parent.wx * b + parent.wy * e + parent.w1 * h;
        w1 = parent.wx * c + parent.wy * f + parent.w1 * i;
        if (isAffine()) {
            setFringe(xx, xy, yx, yy, 0.5 * w1);
        } else {
            // Taken at the middle, with room for the far edge, where pixels are larger.
            double w = w(view.width() / 2, view.height() / 2);
            double x = x(view.width() / 2, view.height() / 2) / w;
            double y = y(view.width() / 2, view.height() / 2) / w;
            setFringe(xx - x * wx, xy - x * wy, yx - y * wx, yy - y * wy, w);
        }
    }

    double x(double x, double y) {
        return xx * x + xy * y + x1;
    }

    double y(double x, double y) {
        return yx * x + yy * y + y1;
    }

    /** The divisor of {@link #x} and {@link #y}. It is positive in front of the eye. */
    double w(double x, double y) {
        return wx * x + wy * y + w1;
    }

    /** Whether rectangles stay level, and the right way round or mirrored. */
    boolean isUpright() {
        return isAffine() && xy == 0 && yx == 0 && w1 == 1;
    }

    /** About how many pixels a point has, along the axis that has more. */
    double density() {
        return Math.sqrt(Math.max(xx * xx + yx * yx, xy * xy + yy * yy)) / Math.abs(w1);
    }

    private boolean isAffine() {
        return wx == 0 && wy == 0;
    }

    private void setFringe(double a, double b, double c, double d, double pixels) {
        double scale = Math.abs(pixels / (a * d - b * c));
        fringeX = scale * (Math.abs(b) + Math.abs(d));
        fringeY = scale * (Math.abs(a) + Math.abs(c));
    }
}
