package dev.tweenery.react.swing.paint;

import dev.tweenery.react.view.Box;
import dev.tweenery.react.view.Corner;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.View;
import java.awt.Shape;
import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;

/** The rounded edges of a view. */
final class Outline {
    /** How far from a corner the control points of a quarter ellipse lie, as a share of the radius. */
    private static final double HANDLE = 1 - 4 * (Math.sqrt(2) - 1) / 3;

    private Outline() {}

    /** The edge that lies a share of the way through the borders: 0 is the outer one, and 1 the inner. */
    static Shape of(View view, double depth) {
        Box box = view.box();
        double left = depth * box.borderWidth(Side.LEFT);
        double top = depth * box.borderWidth(Side.TOP);
        double right = depth * box.borderWidth(Side.RIGHT);
        double bottom = depth * box.borderWidth(Side.BOTTOM);
        double width = Math.max(0, view.width() - left - right);
        double height = Math.max(0, view.height() - top - bottom);
        if (!box.isRounded() || width == 0 || height == 0) {
            return new Rectangle2D.Double(left, top, width, height);
        }
        Path2D path = new Path2D.Double();
        double x = left + width;
        double y = top + height;
        Corner at = Corner.TOP_LEFT;
        corner(path, left, top, within(box.radiusX(at) - left, width), within(box.radiusY(at) - top, height));
        at = Corner.TOP_RIGHT;
        corner(path, x, top, -within(box.radiusX(at) - right, width), within(box.radiusY(at) - top, height));
        at = Corner.BOTTOM_RIGHT;
        corner(path, x, y, -within(box.radiusX(at) - right, width), -within(box.radiusY(at) - bottom, height));
        at = Corner.BOTTOM_LEFT;
        corner(path, left, y, within(box.radiusX(at) - left, width), -within(box.radiusY(at) - bottom, height));
        path.closePath();
        return path;
    }

    private static double within(double radius, double side) {
        return Math.max(0, Math.min(radius, side));
    }

    /** Goes clockwise round a corner. The radii point into the shape. */
    private static void corner(Path2D path, double x, double y, double radiusX, double radiusY) {
        boolean fromSide = radiusX * radiusY > 0;
        boolean sharp = radiusX * radiusY == 0;
        double inX = sharp || fromSide ? 0 : radiusX;
        double inY = fromSide ? radiusY : 0;
        if (path.getCurrentPoint() == null) {
            path.moveTo(x + inX, y + inY);
        } else {
            path.lineTo(x + inX, y + inY);
        }
        if (!sharp) {
            double outX = radiusX - inX;
            double outY = radiusY - inY;
            path.curveTo(x + inX * HANDLE, y + inY * HANDLE, x + outX * HANDLE, y + outY * HANDLE, x + outX, y + outY);
        }
    }
}
