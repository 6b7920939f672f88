package dev.tweenery.swing;

import java.awt.Component;
import java.awt.Container;
import java.awt.LayoutManager;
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
final class DisplacingLayout extends ForwardingLayout {
    private final JComponent panel;
    private final LayoutManager replaced;
    private final Runnable laidOut;
    private final Map<Component, Rectangle> slots = new HashMap<>();

    DisplacingLayout(JComponent panel, Runnable laidOut) {
        super(Objects.requireNonNull(inner(panel.getLayout()), "the panel's layout manager"));
        this.panel = panel;
        this.laidOut = laidOut;
        replaced = panel.getLayout();
        endGlides();
        panel.setLayout(this);
        takeSlots();
    }

    /** The layout manager that decides the places. */
    static @Nullable LayoutManager inner(@Nullable LayoutManager outer) {
        return outer instanceof ForwardingLayout forwarding ? inner(forwarding.layout) : outer;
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
