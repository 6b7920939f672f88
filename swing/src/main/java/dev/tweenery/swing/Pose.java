package dev.tweenery.swing;

import dev.tweenery.host.Overlay;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import java.util.List;

/** How a {@link MotionPanel} shows its content: what the user has set, and on top of that an entrance or an exit. */
final class Pose {
    double opacity = 1;
    double translateX;
    double translateY;
    double scale = 1;
    double scaleX = 1;
    double scaleY = 1;
    double rotation;
    double pivotX = 0.5;
    double pivotY = 0.5;
    double cornerRadius;

    final Overlay overlay = new Overlay();

    double shownOpacity() {
        return opacity * overlay.opacity();
    }

    double shownScaleX() {
        return scaleX * scale * overlay.scaleX();
    }

    double shownScaleY() {
        return scaleY * scale * overlay.scaleY();
    }

    /** Whether it does more to the geometry than move it. */
    boolean isWarped() {
        return rotation % 360 != 0 || shownScaleX() != 1 || shownScaleY() != 1;
    }

    /** Whether all of the content has to go through a buffer. */
    boolean isBlended() {
        return isWarped() || shownOpacity() < 1;
    }

    /** The squares that hold the rounded corners, row by row. */
    List<Rectangle> corners(Rectangle slot) {
        int size = (int) Math.ceil(Math.min(cornerRadius, Math.min(slot.width, slot.height) / 2.0));
        int right = Math.max(size, slot.width - size);
        int bottom = Math.max(size, slot.height - size);
        return List.of(
                new Rectangle(0, 0, size, size),
                new Rectangle(right, 0, size, size),
                new Rectangle(0, bottom, size, size),
                new Rectangle(right, bottom, size, size));
    }

    /** Where the content's corner is in the parent, before scale and rotation. */
    Point2D corner(Rectangle slot, double pixelsPerUnit) {
        double x = slot.x + translateX + overlay.shiftX(slot.width);
        double y = slot.y + translateY + overlay.shiftY(slot.height);
        if (isWarped()) {
            return new Point2D.Double(x, y);
        }
        // What only moves keeps to the screen's pixels, and so stays sharp.
        return new Point2D.Double(snap(x, slot.x, pixelsPerUnit), snap(y, slot.y, pixelsPerUnit));
    }

    /** Appends the scale and the rotation. */
    void warp(AffineTransform transform, Rectangle slot) {
        if (isWarped()) {
            transform.translate(slot.width * (1 - overlay.scaleX()) / 2, slot.height * (1 - overlay.scaleY()) / 2);
            transform.scale(overlay.scaleX(), overlay.scaleY());
            transform.translate(pivotX * slot.width, pivotY * slot.height);
            transform.rotate(Math.toRadians(rotation));
            transform.scale(scaleX * scale, scaleY * scale);
            transform.translate(-pivotX * slot.width, -pivotY * slot.height);
        }
    }

    /** The part of the content that is shown. */
    Shape outline(Rectangle slot) {
        double arc = Math.min(2 * cornerRadius, Math.min(slot.width, slot.height));
        return new RoundRectangle2D.Double(0, 0, slot.width, slot.height, arc, arc);
    }

    private static double snap(double position, int origin, double pixelsPerUnit) {
        return origin + Math.floor((position - origin) * pixelsPerUnit + 0.5) / pixelsPerUnit;
    }
}
