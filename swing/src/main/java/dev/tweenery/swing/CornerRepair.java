package dev.tweenery.swing;

import java.awt.Component;
import java.awt.Container;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.JViewport;
import javax.swing.SwingUtilities;
import javax.swing.event.ChangeEvent;
import javax.swing.event.ChangeListener;

/**
 * Lets a viewport under a rounded corner scroll by copying the screen's pixels, which is several times as fast as painting
 * them. The copy overwrites the corner and carries its old pixels along, so both places are painted again straight after.
 */
final class CornerRepair implements ChangeListener {
    private final JComponent content;
    private final List<Corner> corners = new ArrayList<>();

    /** The part of a corner that a viewport covers, in the viewport's coordinates, and where that is scrolled to. */
    private record Corner(JViewport viewport, Rectangle area, Point position) {}

    CornerRepair(JComponent content) {
        this.content = content;
    }

    /** Listens to the viewports under some corners, since one of them may be about to copy. */
    void watch(List<Rectangle> squares) {
        stop();
        squares.forEach(square -> find(content, square));
    }

    void stop() {
        corners.forEach(corner -> corner.viewport.removeChangeListener(this));
        corners.clear();
    }

    @Override
    public void stateChanged(ChangeEvent event) {
        List<Corner> watched = List.copyOf(corners);
        stop();
        for (Corner corner : watched) {
            Point now = corner.viewport.getViewPosition();
            if (!now.equals(corner.position)) {
                Rectangle copy = new Rectangle(corner.area);
                copy.translate(corner.position.x - now.x, corner.position.y - now.y);
                if (copy.intersects(corner.area)) {
                    paint(corner.viewport, copy.union(corner.area));
                } else {
                    paint(corner.viewport, copy);
                    paint(corner.viewport, corner.area);
                }
            }
        }
    }

    private static void paint(JViewport viewport, Rectangle area) {
        Rectangle inside = area.intersection(new Rectangle(viewport.getSize()));
        if (!inside.isEmpty()) {
            viewport.paintImmediately(inside);
        }
    }

    private void find(Container container, Rectangle area) {
        if (container instanceof JViewport viewport) {
            corners.add(new Corner(viewport, area, viewport.getViewPosition()));
            viewport.addChangeListener(this);
        }
        for (Component child : container.getComponents()) {
            if (child instanceof Container inner && inner.isVisible() && area.intersects(inner.getBounds())) {
                find(inner, SwingUtilities.convertRectangle(container, area.intersection(inner.getBounds()), inner));
            }
        }
    }
}
