package dev.tweenery.swing;

import dev.tweenery.geometry.Rect;
import dev.tweenery.gesture.ReorderListener;
import dev.tweenery.host.Reorder;
import dev.tweenery.motion.Motion;
import java.awt.BorderLayout;
import java.awt.CardLayout;
import java.awt.Component;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.KeyboardFocusManager;
import java.awt.LayoutManager;
import java.awt.Rectangle;
import java.awt.event.MouseEvent;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.swing.AbstractButton;
import javax.swing.Box;
import javax.swing.GroupLayout;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JScrollBar;
import javax.swing.JSlider;
import javax.swing.Scrollable;
import javax.swing.SpringLayout;
import org.jspecify.annotations.Nullable;

/** A panel's children as the rows of a {@link Reorder}. None is wrapped or taken out, so each keeps its focus and its mouse. */
final class ComponentRows extends ReorderRows<Component> {
    private final JComponent panel;
    private final Reorder<Component> reorder;
    private final Map<Component, Runnable> lowerings = new HashMap<>();
    private @Nullable DisplacingLayout standIn;

    ComponentRows(JComponent panel, Motion motion, ReorderListener listener) {
        super(panel);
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
    @Nullable
    Component pressedRow(MouseEvent press) {
        Component target = press.getComponent();
        Component row = rowOf(panel.equals(target) ? panel.getComponentAt(press.getPoint()) : target);
        return row == null || keepsPress(target, row) ? null : row;
    }

    @Override
    @Nullable
    Component focusedRow() {
        return rowOf(KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner());
    }

    @Override
    public List<Component> rows() {
        List<Component> rows = new ArrayList<>(List.of(panel.getComponents()));
        rows.removeIf(ComponentRows::hasNoIndex);
        return rows;
    }

    @Override
    public @Nullable Rect slot(Component row) {
        Rectangle slot = standIn == null ? Slots.of(row) : standIn.slot(row);
        return slot == null || !row.isVisible() ? null : rect(slot);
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
            Component child = hasNoIndex(children[i]) ? children[i] : order.get(next++);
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
            RaisedPainter above = new RaisedPainter(plain);
            above.attach();
            lowerings.put(row, above::detach);
        }
    }

    @Override
    public void end() {
        if (standIn != null) {
            standIn.close();
            standIn = null;
        }
    }

    /** The application has dropped a leaving child from its own list already. */
    private static boolean hasNoIndex(Component child) {
        return child instanceof Box.Filler || (child instanceof MotionPanel motion && motion.isLeaving());
    }

    private @Nullable Component rowOf(@Nullable Component part) {
        return part == null || panel.equals(part.getParent()) ? part : rowOf(part.getParent());
    }

    /** Controls keep their presses, though a row that is itself a button can be dragged. */
    private boolean keepsPress(Component target, Component row) {
        if (target instanceof AbstractButton) {
            return !target.equals(row) && !row.equals(Wrappers.around(target));
        }
        return !target.equals(panel)
                && (target instanceof Scrollable
                        || target instanceof JSlider
                        || target instanceof JScrollBar
                        || target instanceof JComboBox);
    }
}
