package dev.tweenery.react.swing;

import dev.tweenery.host.WheelLatch;
import dev.tweenery.react.ReactRoot;
import java.awt.Component;
import java.awt.event.HierarchyListener;
import java.awt.event.MouseWheelEvent;
import java.awt.event.MouseWheelListener;
import javax.swing.JScrollBar;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Shares a component's wheel between a root and the scroll pane around it. A gesture stays with the one that began it. */
final class WheelInput {
    private static final double POINTS_PER_LINE = 16;

    private final Component component;
    private final ReactRoot root;
    private final MouseWheelListener ownListener = this::wheelMoved;
    private final MouseWheelListener paneListener = this::paneScrolled;
    private final HierarchyListener placeListener = event -> findPane();
    private @Nullable JScrollPane pane;

    /** The last event that the pane had in each direction, which may be from before the component slid under the pointer. */
    private final long[] paneMillis = {Long.MIN_VALUE, Long.MIN_VALUE, Long.MIN_VALUE, Long.MIN_VALUE};

    private long trackpadMillis = Long.MIN_VALUE;

    WheelInput(Component component, ReactRoot root) {
        this.component = component;
        this.root = root;
        component.addMouseWheelListener(ownListener);
        component.addHierarchyListener(placeListener);
        findPane();
    }

    void detach() {
        component.removeMouseWheelListener(ownListener);
        component.removeHierarchyListener(placeListener);
        listenTo(null);
    }

    private void wheelMoved(MouseWheelEvent event) {
        // Only a trackpad reports a rotation of 0. A fraction says nothing, since macOS gives one for a notch too.
        boolean notches = event.getWheelRotation() != 0 && !continues(trackpadMillis, event);
        if (!notches && event.getPreciseWheelRotation() != event.getWheelRotation()) {
            trackpadMillis = event.getWhen();
        }
        double unit = event.getScrollType() == MouseWheelEvent.WHEEL_BLOCK_SCROLL
                ? component.getHeight()
                : event.getScrollAmount() * POINTS_PER_LINE;
        double distance = unit * (notches ? event.getWheelRotation() : event.getPreciseWheelRotation());
        double deltaX = event.isShiftDown() ? distance : 0;
        boolean used = component.isEnabled()
                && !continues(paneMillis[direction(event)], event)
                && root.wheel(event.getX(), event.getY(), deltaX, distance - deltaX, notches, event.getWhen());
        if (used) {
            event.consume();
        } else if (pane != null) {
            // AWT passes the wheel up only from a component that does not listen to it.
            pane.dispatchEvent(SwingUtilities.convertMouseEvent(component, event, pane));
        }
    }

    private void paneScrolled(MouseWheelEvent event) {
        JScrollPane source = (JScrollPane) event.getComponent();
        JScrollBar bar = event.isShiftDown() ? source.getHorizontalScrollBar() : source.getVerticalScrollBar();
        // A pane cannot own a gesture along which it does not scroll.
        if (bar != null && bar.getVisibleAmount() < bar.getMaximum() - bar.getMinimum()) {
            paneMillis[direction(event)] = event.getWhen();
        }
    }

    private void findPane() {
        listenTo((JScrollPane) SwingUtilities.getAncestorOfClass(JScrollPane.class, component));
    }

    private void listenTo(@Nullable JScrollPane next) {
        if (pane != null) {
            pane.removeMouseWheelListener(paneListener);
        }
        pane = next;
        if (next != null) {
            next.addMouseWheelListener(paneListener);
        }
    }

    private static int direction(MouseWheelEvent event) {
        return (event.isShiftDown() ? 2 : 0) + (event.getPreciseWheelRotation() > 0 ? 1 : 0);
    }

    private static boolean continues(long millis, MouseWheelEvent event) {
        return event.getWhen() >= millis && event.getWhen() < millis + WheelLatch.PAUSE_MILLIS;
    }
}
