package dev.tweenery.swing;

import java.awt.Point;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.event.MouseInputListener;
import org.jspecify.annotations.Nullable;

/** Hands the mouse to a component as if the row that is drawn under it were at rest there. */
final class RowPointer implements MouseInputListener {
    /** Where a row is drawn, and the way from there to its place. */
    record Hit(Rectangle drawn, int dx, int dy) {}

    private final JComponent component;
    private final Function<Point, @Nullable Hit> hits;
    private @Nullable Hit pressed;

    /** The function gives null where the rows are moving and none is drawn, or only a leaving one. */
    RowPointer(JComponent component, Function<Point, @Nullable Hit> hits) {
        this.component = component;
        this.hits = hits;
    }

    @Override
    public void mousePressed(MouseEvent event) {
        pressed = hits.apply(event.getPoint());
        continuePress(event);
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        continuePress(event);
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        continuePress(event);
    }

    @Override
    public void mouseClicked(MouseEvent event) {
        continuePress(event);
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        Hit hit = hits.apply(event.getPoint());
        if (hit != null) {
            forward(event, hit);
        }
    }

    @Override
    public void mouseEntered(MouseEvent event) {
        forward(event, null);
    }

    @Override
    public void mouseExited(MouseEvent event) {
        forward(event, null);
    }

    /** A click stays with the row that was pressed, though that has glided on by the time the button is released. */
    private void continuePress(MouseEvent event) {
        if (pressed != null) {
            forward(event, pressed.drawn().contains(event.getPoint()) ? pressed : hits.apply(event.getPoint()));
        }
    }

    private void forward(MouseEvent event, @Nullable Hit hit) {
        component.dispatchEvent(new MouseEvent(
                component,
                event.getID(),
                event.getWhen(),
                event.getModifiersEx(),
                event.getX() + (hit == null ? 0 : hit.dx()),
                event.getY() + (hit == null ? 0 : hit.dy()),
                event.getXOnScreen(),
                event.getYOnScreen(),
                event.getClickCount(),
                event.isPopupTrigger(),
                event.getButton()));
    }
}
