package dev.tweenery.swing;

import dev.tweenery.transition.Look;
import java.awt.Rectangle;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Point2D;
import java.awt.geom.RoundRectangle2D;
import org.jspecify.annotations.Nullable;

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

    @Nullable
    Look look;

    double shownOpacity() {
        return look == null ? opacity : opacity * look.opacity();
    }

    double shownScaleX() {
        return scaleX * uniformScale();
    }

    double shownScaleY() {
        return scaleY * uniformScale();
    }

    /** Whether it does more to the geometry than move it. */
    boolean isWarped() {
        return rotation % 360 != 0 || shownScaleX() != 1 || shownScaleY() != 1;
    }

    /** Where the content's corner is in the parent, before scale and rotation. */
    Point2D corner(Rectangle slot, double pixelsPerUnit) {
        double x = slot.x + translateX + (look == null ? 0 : look.translateX(slot.width));
        double y = slot.y + translateY + (look == null ? 0 : look.translateY(slot.height));
        if (isWarped()) {
            return new Point2D.Double(x, y);
        }
        // What only moves keeps to the screen's pixels, and so stays sharp.
        return new Point2D.Double(snap(x, slot.x, pixelsPerUnit), snap(y, slot.y, pixelsPerUnit));
    }

    /** Appends the scale and the rotation. */
    void warp(AffineTransform transform, Rectangle slot) {
        if (isWarped()) {
            transform.translate(pivotX * slot.width, pivotY * slot.height);
            transform.rotate(Math.toRadians(rotation));
            transform.scale(shownScaleX(), shownScaleY());
            transform.translate(-pivotX * slot.width, -pivotY * slot.height);
        }
    }

    /** The part of the content that is shown. */
    Shape outline(Rectangle slot) {
        double arc = Math.min(2 * cornerRadius, Math.min(slot.width, slot.height));
        return new RoundRectangle2D.Double(0, 0, slot.width, slot.height, arc, arc);
    }

    private double uniformScale() {
        return look == null ? scale : scale * look.scale();
    }

    private static double snap(double position, int origin, double pixelsPerUnit) {
        return origin + Math.floor((position - origin) * pixelsPerUnit + 0.5) / pixelsPerUnit;
    }
}
