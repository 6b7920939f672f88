package dev.tweenery.swing;

import dev.tweenery.geometry.Point;
import java.awt.Component;
import java.awt.Container;
import java.awt.Window;
import java.awt.geom.Point2D;
import org.jspecify.annotations.Nullable;

/** Takes the pointer from the screen into a component as it is drawn, through every {@link MotionPanel} around it. */
final class PointerSpace {
    private PointerSpace() {}

    /** Null if the component is scaled to nothing. With no component, the point stays on the screen. */
    static @Nullable Point locate(@Nullable Component component, double x, double y) {
        if (component == null) {
            return new Point(x, y);
        }
        MotionPanel panel = component instanceof MotionPanel ? null : Wrappers.around(component);
        if (panel != null) {
            Point at = locate(panel, x, y);
            Point2D inside = at == null ? null : panel.toContent(at.x(), at.y());
            return inside == null ? null : new Point(inside.getX(), inside.getY());
        }
        Container parent = component instanceof Window ? null : component.getParent();
        Point at = locate(parent, x, y);
        return at == null ? null : new Point(at.x() - component.getX(), at.y() - component.getY());
    }
}
