package dev.tweenery.react.gdx.paint;

import com.badlogic.gdx.math.Matrix4;
import dev.tweenery.react.paint.Plane;

/** Converts between a batch's projection, whose y points up, and a plane, whose y points down. */
final class Projections {
    private Projections() {}

    /** Sets a plane to that of a projection, counted down from a height. */
    static void toPlane(Matrix4 toClip, Area viewport, double height, Plane plane) {
        float[] m = toClip.val;
        double wx = m[Matrix4.M30];
        double wy = -m[Matrix4.M31];
        double w1 = m[Matrix4.M33] + height * m[Matrix4.M31];
        double halfWidth = viewport.width() / 2.0;
        double halfHeight = viewport.height() / 2.0;
        double middleX = viewport.left + halfWidth;
        double middleY = viewport.bottom + halfHeight;
        plane.set(
                halfWidth * m[Matrix4.M00] + middleX * wx,
                -halfWidth * m[Matrix4.M01] + middleX * wy,
                halfWidth * (m[Matrix4.M03] + height * m[Matrix4.M01]) + middleX * w1,
                halfHeight * m[Matrix4.M10] + middleY * wx,
                -halfHeight * m[Matrix4.M11] + middleY * wy,
                halfHeight * (m[Matrix4.M13] + height * m[Matrix4.M11]) + middleY * w1,
                wx,
                wy,
                w1);
    }

    /** Sets a projection to one whose origin is at a point of a plane. */
    static void fromPlane(Plane plane, Area viewport, double left, double bottom, Matrix4 toClip) {
        float[] m = toClip.idt().val;
        for (int column = 0; column < 3; column++) {
            double sign = column == 0 ? 1 : -1;
            double x = column == 2 ? plane.x(left, bottom) : sign * plane.get(0, column);
            double y = column == 2 ? plane.y(left, bottom) : sign * plane.get(1, column);
            double w = column == 2 ? plane.w(left, bottom) : sign * plane.get(2, column);
            int start = column == 2 ? Matrix4.M03 : 4 * column;
            m[start] = (float) (2 * (x - w * viewport.left) / viewport.width() - w);
            m[start + 1] = (float) (2 * (y - w * viewport.bottom) / viewport.height() - w);
            m[start + 3] = (float) w;
        }
    }
}
