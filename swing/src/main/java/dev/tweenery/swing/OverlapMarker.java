package dev.tweenery.swing;

import java.awt.Component;
import java.awt.Container;
import java.awt.EventQueue;
import java.awt.Rectangle;
import java.awt.event.ContainerEvent;
import java.awt.event.ContainerListener;
import java.awt.event.HierarchyEvent;
import java.awt.event.HierarchyListener;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Keeps overlapping children in order in a container that tells Swing that its children never overlap, as a {@code
 * JPanel} does. There an opaque child repaints alone, over whatever lies above it. This lies over the overlap, further up
 * the tree, and paints nothing; Swing sees that something is in the way, and paints all that is there.
 */
final class OverlapMarker extends PaintOnly implements HierarchyListener, ContainerListener, Runnable {
    private final JComponent container;
    private Rectangle overlap = new Rectangle();
    private boolean due;

    private OverlapMarker(JComponent container) {
        this.container = container;
    }

    /** Takes note that a container's children have moved. */
    static void update(JComponent container) {
        if (container.isOptimizedDrawingEnabled()) {
            OverlapMarker marker = (OverlapMarker) container.getClientProperty(OverlapMarker.class);
            if (marker == null) {
                marker = new OverlapMarker(container);
                container.putClientProperty(OverlapMarker.class, marker);
                container.addHierarchyListener(marker);
                container.addContainerListener(marker);
            }
            marker.schedule();
        }
    }

    /** Swing asks this of what may be in the way, so the marker follows its container with no listening. */
    @Override
    public Rectangle getBounds(@Nullable Rectangle into) {
        Rectangle bounds = into == null ? new Rectangle() : into;
        bounds.setBounds(SwingUtilities.convertRectangle(
                container, overlap.intersection(container.getVisibleRect()), getParent()));
        return bounds;
    }

    @Override
    public void hierarchyChanged(HierarchyEvent event) {
        overlap = new Rectangle();
        schedule();
    }

    @Override
    public void componentAdded(ContainerEvent event) {
        schedule();
    }

    @Override
    public void componentRemoved(ContainerEvent event) {
        schedule();
    }

    @Override
    public void run() {
        due = false;
        boolean wasEmpty = overlap.isEmpty();
        overlap = overlapIn(container);
        if (overlap.isEmpty()) {
            detach();
            container.putClientProperty(OverlapMarker.class, null);
            container.removeHierarchyListener(this);
            container.removeContainerListener(this);
        } else if (wasEmpty) {
            layOver(container.isShowing() ? container : null);
        }
    }

    private void schedule() {
        if (!due) {
            due = true;
            EventQueue.invokeLater(this);
        }
    }

    /** Sorted along the container's longer side, each child is compared only with its neighbours. */
    private static Rectangle overlapIn(Container container) {
        List<Rectangle> children = new ArrayList<>();
        for (Component child : container.getComponents()) {
            if (child.isVisible()) {
                children.add(child.getBounds());
            }
        }
        boolean tall = container.getHeight() > container.getWidth();
        children.sort(Comparator.comparingInt(child -> tall ? child.y : child.x));
        Rectangle overlap = new Rectangle(0, 0, -1, -1);
        for (int i = 0; i < children.size(); i++) {
            Rectangle one = children.get(i);
            for (Rectangle other : children.subList(i + 1, children.size())) {
                if (tall ? other.y >= one.getMaxY() : other.x >= one.getMaxX()) {
                    break;
                }
                if (one.intersects(other)) {
                    overlap.add(one.intersection(other));
                }
            }
        }
        return overlap;
    }
}
