package dev.tweenery.swing;

import dev.tweenery.Animator;
import dev.tweenery.geometry.Point;
import dev.tweenery.geometry.Rect;
import dev.tweenery.gesture.ReorderListener;
import dev.tweenery.host.Reorder;
import dev.tweenery.host.Reorderable;
import dev.tweenery.motion.Motion;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.LayoutManager;
import java.awt.Rectangle;
import java.awt.event.KeyEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.Box;
import javax.swing.GroupLayout;
import javax.swing.JComponent;
import javax.swing.JViewport;
import javax.swing.SpringLayout;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** A panel's children as the rows of a {@link Reorder}. None is wrapped or taken out, so each keeps its focus and its mouse. */
final class ComponentRows implements Reorderable<Component> {
    private final JComponent panel;
    private final Reorder<Component> reorder;
    private final KeyEventDispatcher escape = this::cancelOnEscape;
    private final Map<Component, Runnable> lowerings = new HashMap<>();
    private @Nullable DisplacingLayout standIn;

    /** What is left of a pixel, since a viewport scrolls by whole ones. */
    private double spareX;

    private double spareY;

    ComponentRows(JComponent panel, Motion motion, ReorderListener listener) {
        LayoutManager layout = DisplacingLayout.inner(panel.getLayout());
        if (panel instanceof Box) {
            throw new IllegalArgumentException(
                    "the children of a Box cannot be reordered; use a JPanel with a BoxLayout");
        }
        if (layout == null
                || layout instanceof BorderLayout
                || layout instanceof CardLayout
                || layout instanceof GroupLayout
                || layout instanceof SpringLayout) {
            throw new IllegalArgumentException("the layout must place children in their order, but was "
                    + (layout == null ? "null" : "a " + layout.getClass().getSimpleName())
                    + "; use a BoxLayout, FlowLayout, GridLayout or GridBagLayout");
        }
        this.panel = panel;
        reorder = new Reorder<>(this, motion, listener);
    }

    Reorder<Component> reorder() {
        return reorder;
    }

    @Override
    public Animator animator() {
        return SwingAnimator.of(panel);
    }

    @Override
    public @Nullable Point locate(double x, double y) {
        return PointerSpace.locate(panel, x, y);
    }

    @Override
    public List<Component> rows() {
        List<Component> rows = new ArrayList<>(List.of(panel.getComponents()));
        rows.removeIf(Box.Filler.class::isInstance);
        return rows;
    }

    @Override
    public @Nullable Rect slot(Component row) {
        Rectangle slot = standIn == null ? Slots.of(row) : standIn.slot(row);
        return slot == null || !row.isVisible() ? null : new Rect(slot.x, slot.y, slot.getMaxX(), slot.getMaxY());
    }

    @Override
    public void arrange(List<Component> order) {
        List<Component> old = rows();
        LayoutManager layout = DisplacingLayout.inner(panel.getLayout());
        // A grid bag's constraints say where a cell is, so they stay with the place.
        List<GridBagConstraints> cells = layout instanceof GridBagLayout grid
                ? old.stream().map(grid::getConstraints).toList()
                : List.of();
        Component[] children = panel.getComponents();
        for (int i = 0, next = 0; i < children.length; i++) {
            Component child = children[i] instanceof Box.Filler ? children[i] : order.get(next++);
            if (!child.equals(panel.getComponent(i))) {
                panel.setComponentZOrder(child, i);
            }
        }
        if (layout instanceof GridBagLayout grid) {
            for (int i = 0; i < order.size(); i++) {
                grid.setConstraints(order.get(i), cells.get(i));
            }
        }
        panel.revalidate();
        panel.doLayout();
    }

    @Override
    public void begin() {
        standIn = new DisplacingLayout(panel, reorder::laidOut);
        KeyboardFocusManager.getCurrentKeyboardFocusManager().addKeyEventDispatcher(escape);
    }

    @Override
    public void displace(Component row, double dx, double dy) {
        if (standIn != null) {
            standIn.displace(row, SwingConverters.round(dx), SwingConverters.round(dy));
        }
    }

    @Override
    public void raise(Component row, boolean raised) {
        if (!raised) {
            Runnable lowering = lowerings.remove(row);
            if (lowering != null) {
                lowering.run();
                panel.repaint();
            }
        } else if (row instanceof MotionPanel motion) {
            motion.setRaised(true);
            lowerings.put(row, () -> motion.setRaised(false));
        } else if (row instanceof JComponent plain) {
            Raised above = new Raised(plain);
            above.attach();
            lowerings.put(row, above::detach);
        }
    }

    @Override
    public void end() {
        KeyboardFocusManager.getCurrentKeyboardFocusManager().removeKeyEventDispatcher(escape);
        if (standIn != null) {
            standIn.close();
            standIn = null;
        }
    }

    @Override
    public @Nullable Rect viewport() {
        if (!(SwingUtilities.getAncestorOfClass(JViewport.class, panel) instanceof JViewport port)) {
            return null;
        }
        Rectangle seen = SwingUtilities.convertRectangle(port, new Rectangle(port.getSize()), panel);
        return new Rect(seen.x, seen.y, seen.getMaxX(), seen.getMaxY());
    }

    @Override
    public void scrollBy(double dx, double dy) {
        if (SwingUtilities.getAncestorOfClass(JViewport.class, panel) instanceof JViewport port) {
            int wholeX = SwingConverters.round(spareX + dx);
            int wholeY = SwingConverters.round(spareY + dy);
            spareX += dx - wholeX;
            spareY += dy - wholeY;
            Rectangle seen = port.getViewRect();
            Dimension all = port.getViewSize();
            seen.x = Math.max(0, Math.min(all.width - seen.width, seen.x + wholeX));
            seen.y = Math.max(0, Math.min(all.height - seen.height, seen.y + wholeY));
            port.setViewPosition(seen.getLocation());
        }
    }

    private boolean cancelOnEscape(KeyEvent event) {
        return event.getID() == KeyEvent.KEY_PRESSED && event.getKeyCode() == KeyEvent.VK_ESCAPE && reorder.cancel();
    }
}
