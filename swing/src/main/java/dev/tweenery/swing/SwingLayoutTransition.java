package dev.tweenery.swing;

import dev.tweenery.frame.Subscription;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.LayoutTransition;
import dev.tweenery.transition.Placement;
import java.awt.CardLayout;
import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.LayoutManager;
import java.awt.LayoutManager2;
import java.awt.Rectangle;
import java.awt.event.HierarchyEvent;
import java.awt.event.HierarchyListener;
import java.time.Duration;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import org.jspecify.annotations.Nullable;

/**
 * Makes a container's children glide to wherever its layout manager puts them. Change the container as you always do,
 * and call {@code revalidate()}. A change in mid-glide takes over, and a spring keeps each child's velocity.
 *
 * <p>It stands in for the container's layout manager, so keep your own reference to that, or ask {@link #layout}.
 */
public final class SwingLayoutTransition implements LayoutManager2, Subscription {
    private final JComponent container;
    private final LayoutManager layout;
    private final LayoutTransition<Component> glides;
    private final HierarchyListener departure = this::hierarchyChanged;

    /** Where the layout last put each child. */
    private final Map<Component, Rectangle> places = new HashMap<>();

    private final Set<Component> moving = new HashSet<>();
    private boolean hadRoom;
    private boolean layingOut;

    private SwingLayoutTransition(JComponent container, LayoutManager layout, Motion motion) {
        this.container = container;
        this.layout = layout;
        // A container is often built before it has a window, so its animator is not asked for until it is laid out.
        glides = new LayoutTransition<>(initial -> SwingAnimator.of(container).value(initial), motion, this::show);
    }

    /** Animates a container's layout on a smooth spring. */
    public static SwingLayoutTransition install(JComponent container) {
        return install(container, Motion.spring(Duration.ofMillis(350), 0));
    }

    /** Animates a container's layout, in place of any transition that it has. */
    public static SwingLayoutTransition install(JComponent container, Motion motion) {
        SwingAnimator.checkThread();
        LayoutManager current = container.getLayout();
        LayoutManager layout = current instanceof SwingLayoutTransition old ? old.layout : current;
        if (layout == null) {
            throw new IllegalArgumentException("the container has no layout manager; set one first, or animate BOUNDS");
        }
        if (layout instanceof CardLayout) {
            throw new IllegalArgumentException("a CardLayout moves nothing; use a CardPanel for card transitions");
        }
        if (container instanceof JScrollPane || container instanceof JSplitPane || container instanceof JTabbedPane) {
            throw new IllegalArgumentException("a " + container.getClass().getName()
                    + " needs its own layout manager; install the transition on a panel inside it");
        }
        SwingLayoutTransition transition = new SwingLayoutTransition(container, layout, motion);
        if (current instanceof SwingLayoutTransition old) {
            old.close();
        }
        container.setLayout(transition);
        container.addHierarchyListener(transition.departure);
        if (container.isDisplayable()) {
            transition.takePlaces();
        }
        return transition;
    }

    /** The layout manager that decides the places. */
    public LayoutManager layout() {
        return layout;
    }

    /** Makes a child go straight to its place in the next layout, as one that is being dragged should. */
    public void skip(Component child) {
        glides.remove(child);
        Rectangle place = places.remove(child);
        if (moving.remove(child) && place != null && container.equals(child.getParent())) {
            child.setBounds(place);
            child.validate();
        }
    }

    /** Puts the children in their places, and gives the container its layout manager back. */
    @Override
    public void close() {
        container.removeHierarchyListener(departure);
        skipAll();
        if (equals(container.getLayout())) {
            container.setLayout(layout);
        }
    }

    @Override
    public void layoutContainer(Container parent) {
        if (!EventQueue.isDispatchThread()) {
            // A window is being packed or shown from the main thread.
            layout.layoutContainer(parent);
            EventQueue.invokeLater(container::revalidate);
            return;
        }
        layingOut = true;
        try {
            for (Component child : List.copyOf(places.keySet())) {
                if (!container.equals(child.getParent()) || !child.isVisible()) {
                    container.repaint(child.getBounds());
                    skip(child);
                } else if (moving.contains(child) || child instanceof MotionPanel) {
                    // Layouts read bounds as well as write them, and must find what they left.
                    child.setBounds(places.get(child));
                }
            }
            if (!container.isShowing() || !hadRoom) {
                skipAll();
            }
            layout.layoutContainer(parent);
            takePlaces();
        } finally {
            layingOut = false;
        }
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

    /** The child is remembered until the next layout, so that one which is put straight back glides. */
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

    private void takePlaces() {
        hadRoom = container.getWidth() > 0 && container.getHeight() > 0;
        for (Component child : container.getComponents()) {
            if (child.isVisible()) {
                Rectangle place = Slots.of(child);
                places.put(child, place);
                glides.place(child, place.x, place.y, place.width, place.height);
            }
        }
    }

    private void show(Component child, Placement placement) {
        if (!equals(container.getLayout()) || !container.equals(child.getParent())) {
            return;
        }
        if (placement.isMoving()) {
            moving.add(child);
        } else {
            moving.remove(child);
        }
        Slots.put(child, placement);
        if (!layingOut) {
            child.validate();
        }
    }

    private void skipAll() {
        List.copyOf(places.keySet()).forEach(this::skip);
    }

    /** A container that is put somewhere else starts afresh. */
    private void hierarchyChanged(HierarchyEvent event) {
        if ((event.getChangeFlags() & HierarchyEvent.DISPLAYABILITY_CHANGED) != 0 && !container.isDisplayable()) {
            SwingAnimator.onEventThread(this::skipAll);
        }
    }
}
