package dev.tweenery.react.swing;

import dev.tweenery.geometry.Rect;
import dev.tweenery.react.view.EditableText;
import dev.tweenery.react.view.View;
import java.awt.Point;
import java.awt.Rectangle;
import java.awt.geom.Rectangle2D;

/** Takes places between a panel and the text of a {@code TextInput}. */
final class FieldGeometry {
    private FieldGeometry() {}

    static Rectangle inPanel(View view, Rect box) {
        double[] from = {box.left(), box.top()};
        double[] to = {box.right(), box.bottom()};
        for (View at = view; at != null; at = at.parent()) {
            at.placement().toParent(from);
            at.placement().toParent(to);
        }
        Rectangle2D placed = new Rectangle2D.Double();
        placed.setFrameFromDiagonal(from[0], from[1], to[0], to[1]);
        return placed.getBounds();
    }

    /** The index of the character that is nearest to a point of the panel, or -1 if that is outside the view. */
    static int indexAt(View view, EditableText field, Point inPanel) {
        double[] point = inView(view, inPanel);
        boolean inside = point[0] >= 0 && point[1] >= 0 && point[0] < view.width() && point[1] < view.height();
        return inside ? field.indexAt(point[0], point[1]) : -1;
    }

    private static double[] inView(View view, Point inPanel) {
        View parent = view.parent();
        double[] point = parent == null ? new double[] {inPanel.x, inPanel.y} : inView(parent, inPanel);
        view.placement().fromParent(point);
        return point;
    }
}
