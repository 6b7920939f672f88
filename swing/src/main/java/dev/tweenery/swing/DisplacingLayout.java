package dev.tweenery.swing;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.LayoutManager;
import java.awt.LayoutManager2;
import java.awt.Rectangle;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/**
 * Stands in for a panel's layout manager while its children are out of their slots, since any validation would put them
 * back. A layout transition is set aside for that time, so that no child glides twice.
 */
final class DisplacingLayout implements LayoutManager2 {
    private final JComponent panel;
    private final LayoutManager replaced;
    private final LayoutManager layout;
    private final Runnable laidOut;
    private final Map<Component, Rectangle> slots = new HashMap<>();

    DisplacingLayout(JComponent panel, Runnable laidOut) {
        this.panel = panel;
        this.laidOut = laidOut;
        replaced = panel.getLayout();
        layout = Objects.requireNonNull(inner(replaced), "the panel's layout manager");
        endGlides();
        panel.setLayout(this);
        takeSlots();
    }

    /** The layout manager that decides the places. */
    static @Nullable LayoutManager inner(@Nullable LayoutManager outer) {
        if (outer instanceof DisplacingLayout displacing) {
            return displacing.layout;
        }
        return outer instanceof SwingLayoutTransition transition ? inner(transition.layout()) : outer;
    }

    /** Null until the child has been laid out. */
    @Nullable
    Rectangle slot(Component child) {
        return slots.get(child);
    }

    void displace(Component child, int dx, int dy) {
        Rectangle slot = slots.get(child);
        if (slot != null && panel.equals(child.getParent())) {
            child.setLocation(slot.x + dx, slot.y + dy);
            OverlapMarker.update(panel);
        }
    }

    void close() {
        if (equals(panel.getLayout())) {
            panel.setLayout(replaced);
            endGlides();
            panel.revalidate();
            panel.doLayout();
        }
    }

    @Override
    public void layoutContainer(Container parent) {
        // Layouts read bounds as well as write them, and must find what they left.
        slots.keySet().forEach(child -> displace(child, 0, 0));
        layout.layoutContainer(parent);
        takeSlots();
        SwingAnimator.onEventThread(laidOut);
    }

    @Override
    public void addLayoutComponent(Component child, @Nullable Object constraints) {
        if (layout instanceof LayoutManager2 full) {
            full.addLayoutComponent(child, constraints);
        } else if (constraints instanceof String name) {
            layout.addLayoutComponent(name, child);
        }
    }

    @Override
    public void addLayoutComponent(String name, Component child) {
        layout.addLayoutComponent(name, child);
    }

    @Override
    public void removeLayoutComponent(Component child) {
        layout.removeLayoutComponent(child);
    }

    @Override
    public Dimension preferredLayoutSize(Container parent) {
        return layout.preferredLayoutSize(parent);
    }

    @Override
    public Dimension minimumLayoutSize(Container parent) {
        return layout.minimumLayoutSize(parent);
    }

    @Override
    public Dimension maximumLayoutSize(Container parent) {
        return layout instanceof LayoutManager2 full
                ? full.maximumLayoutSize(parent)
                : new Dimension(Short.MAX_VALUE, Short.MAX_VALUE);
    }

    @Override
    public float getLayoutAlignmentX(Container parent) {
        return layout instanceof LayoutManager2 full ? full.getLayoutAlignmentX(parent) : Component.CENTER_ALIGNMENT;
    }

    @Override
    public float getLayoutAlignmentY(Container parent) {
        return layout instanceof LayoutManager2 full ? full.getLayoutAlignmentY(parent) : Component.CENTER_ALIGNMENT;
    }

    @Override
    public void invalidateLayout(Container parent) {
        if (layout instanceof LayoutManager2 full) {
            full.invalidateLayout(parent);
        }
    }

    private void takeSlots() {
        slots.clear();
        for (Component child : panel.getComponents()) {
            if (child.isVisible()) {
                slots.put(child, Slots.of(child));
            }
        }
    }

    private void endGlides() {
        if (replaced instanceof SwingLayoutTransition transition) {
            for (Component child : panel.getComponents()) {
                transition.skip(child);
            }
        }
    }
}
