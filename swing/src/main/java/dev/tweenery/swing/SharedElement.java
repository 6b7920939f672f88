package dev.tweenery.swing;

import dev.tweenery.frame.Subscription;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.LayoutTransition;
import dev.tweenery.transition.MovingRect;
import dev.tweenery.transition.Placement;
import java.awt.CardLayout;
import java.awt.Component;
import java.awt.ComponentOrientation;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.util.Objects;
import java.util.function.Predicate;
import javax.swing.GroupLayout;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.JRootPane;
import javax.swing.JTabbedPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Moves a component from one container to another, flying it over the window from its old bounds to its new ones. On the
 * way it is live, keeps the focus, and inherits the font and colours of where it is going.
 *
 * <p>Until it lands, an empty stand-in holds its place, and it follows that wherever it goes. Another move takes over in
 * mid-flight. Unless both ends are showing in one window, the component is there at once.
 */
public final class SharedElement {
    private final JComponent component;
    private final JLayeredPane layers;
    private final StandIn destination;
    private final FlightLayer flightLayer;
    private final @Nullable Object constraints;
    private final LayoutTransition<JComponent> flight;
    private final MovingRect start;
    private @Nullable Subscription tracking;
    private @Nullable Dimension preferredSize;

    private SharedElement(JComponent component, JLayeredPane layers, @Nullable Object constraints, Motion motion) {
        this.component = component;
        this.layers = layers;
        this.constraints = constraints;
        flight = new LayoutTransition<>(SwingAnimator.of(layers)::value, motion, (flyer, place) -> show(place));
        destination = new Destination(component);
        flightLayer = new FlightLayer(destination);
        MovingRect still = Slots.still(drawnInLayers(component));
        SharedElement earlier = flightOf(component);
        start = earlier != null && earlier.layers.equals(layers)
                ? earlier.flight.drawn(component).orElse(still)
                : still;
    }

    /** Moves a component to the end of a container, as {@code to.add(component)} would. */
    public static void move(JComponent component, Container to, Motion motion) {
        move(component, to, null, -1, motion);
    }

    /** Moves a component to a container, as {@code to.add(component, constraints)} would. */
    public static void move(JComponent component, Container to, @Nullable Object constraints, Motion motion) {
        move(component, to, constraints, -1, motion);
    }

    /** Moves a component to a container, as {@code to.add(component, constraints, index)} would. */
    public static void move(
            JComponent component, Container to, @Nullable Object constraints, int index, Motion motion) {
        SwingAnimator.checkThread();
        refuseInside(component, Objects.requireNonNull(to, "to"));
        if (Replacement.layoutOf(to) instanceof GroupLayout) {
            throw new IllegalArgumentException("a GroupLayout has no place for a component that is only added;"
                    + " lay out a placeholder there, and call SharedElement.swap(component, placeholder, motion)");
        }
        SharedElement earlier = flightOf(component);
        JLayeredPane layers = layersOver(component, to);
        Runnable refocus = Focus.keep(component);
        if (layers == null) {
            put(component, to, constraints, indexBeside(earlier == null ? null : earlier.destination, to, index));
            if (earlier != null) {
                earlier.abandon();
            }
        } else {
            SharedElement next = new SharedElement(component, layers, constraints, motion);
            put(
                    next.destination,
                    to,
                    constraints,
                    indexBeside(earlier == null ? component : earlier.destination, to, index));
            next.takeOff(earlier);
        }
        refocus.run();
    }

    /**
     * Flies a component to the place of a placeholder, which at once takes the place that the component leaves. Each gets
     * the other's index, constraints, tab or place in a {@code GroupLayout}, so the same call again flies it back.
     */
    public static void swap(JComponent component, JComponent placeholder, Motion motion) {
        SwingAnimator.checkThread();
        refuseInside(component, placeholder);
        refuseInside(placeholder, component);
        SharedElement other = flightOf(placeholder);
        if (other != null) {
            other.land();
        }
        SharedElement earlier = flightOf(component);
        JComponent vacated = earlier == null ? component : earlier.destination;
        if (vacated.getParent() == null || placeholder.getParent() == null) {
            throw new IllegalArgumentException("both must have a place to swap, but the "
                    + (vacated.getParent() == null ? "component" : "placeholder")
                    + " is in no container; add it first");
        }
        Replacement.check(vacated);
        Replacement.check(placeholder);
        JLayeredPane layers = layersOver(component, placeholder.getParent());
        Runnable refocus = Focus.keep(component);
        SharedElement next = layers == null ? null : new SharedElement(component, layers, null, motion);
        JComponent destination = next == null ? new Destination(component) : next.destination;
        replace(placeholder, destination, null);
        replace(vacated, placeholder, earlier == null ? null : earlier.constraints);
        if (next != null) {
            next.takeOff(earlier);
        } else {
            replace(destination, component, null);
            if (earlier != null) {
                earlier.abandon();
            }
        }
        refocus.run();
    }

    /** Lands a component if it is flying, for a helper that needs it to be in its container. */
    static void landNow(JComponent component) {
        SharedElement flying = flightOf(Wrappers.outermost(component));
        if (flying != null) {
            flying.land();
        }
    }

    /** Lands those of the components that are flying to a container which a test accepts. */
    static void landIn(Container container, Predicate<JComponent> which) {
        for (Component child : container.getComponents()) {
            if (child instanceof Destination place && which.test(place.component)) {
                landNow(place.component);
            }
        }
    }

    private static void refuseInside(Component component, Component target) {
        if (SwingUtilities.isDescendingFrom(target, component)) {
            throw new IllegalArgumentException("a component cannot be moved into itself");
        }
    }

    /** The flight that holds a component, after ending one from which the application has taken it. */
    private static @Nullable SharedElement flightOf(JComponent component) {
        SharedElement known = (SharedElement) component.getClientProperty(SharedElement.class);
        if (known != null && !known.holdsComponent()) {
            known.abandon();
            return null;
        }
        return known;
    }

    private static @Nullable JLayeredPane layersOver(JComponent component, Container to) {
        JRootPane root = SwingUtilities.getRootPane(to);
        // An internal frame has a root pane of its own, inside its window's.
        while (root != null && !root.isAncestorOf(component)) {
            root = (JRootPane) SwingUtilities.getAncestorOfClass(JRootPane.class, root);
        }
        return root != null && to.isShowing() && component.isShowing() ? root.getLayeredPane() : null;
    }

    /** An index does not count the place that is being left, which is still taken when the new one is made. */
    private static int indexBeside(@Nullable Component leaving, Container to, int index) {
        int taken = to instanceof JTabbedPane ? -1 : to.getComponentZOrder(leaving);
        return taken >= 0 && taken < index ? index + 1 : index;
    }

    private void takeOff(@Nullable SharedElement earlier) {
        flightLayer.setSize(layers.getSize());
        flightLayer.inheritFont();
        // Over both ends and any open sheet or dialog, but under one that opens later.
        int layer = Math.max(JLayeredPane.MODAL_LAYER, Math.max(layerOf(component), layerOf(destination)));
        layers.add(flightLayer, Integer.valueOf(layer), 0);
        put(component, flightLayer, null, 0);
        if (earlier != null) {
            earlier.abandon();
        }
        component.putClientProperty(SharedElement.class, this);
        tracking = SwingAnimator.of(layers).scheduler().addPersistentFrameCallback(now -> aim());
        layers.getRootPane().validate();
        flight.moveFrom(component, start);
        aim();
    }

    private int layerOf(@Nullable Component part) {
        if (part == null) {
            return JLayeredPane.DEFAULT_LAYER;
        }
        return layers.equals(part.getParent()) ? layers.getLayer(part) : layerOf(part.getParent());
    }

    /** The box around a component's place as it is drawn, through any scaled or turned panels above it. */
    private Rectangle drawnInLayers(Component placed) {
        Rectangle area = Slots.of(placed);
        for (Component part = placed; !layers.equals(part.getParent()) && part.getParent() != null; ) {
            MotionPanel panel = Wrappers.of(part);
            if (panel != null) {
                area.translate(-part.getX(), -part.getY());
                area = panel.fromContent(area);
            }
            part = panel == null ? part.getParent() : panel;
            area.translate(part.getX(), part.getY());
        }
        return area;
    }

    private boolean holdsComponent() {
        return flightLayer.equals(component.getParent());
    }

    private void aim() {
        if (!holdsComponent()) {
            abandon(); // The application has taken it.
        } else if (!destination.isShowing() || !layers.isAncestorOf(destination)) {
            land();
        } else {
            flightLayer.setSize(layers.getWidth(), layers.getHeight());
            flightLayer.inheritFont();
            Dimension preferred = component.getPreferredSize();
            if (!preferred.equals(preferredSize)) {
                preferredSize = preferred;
                destination.revalidate();
            }
            Rectangle place = drawnInLayers(destination);
            flight.place(component, place.x, place.y, place.width, place.height);
        }
    }

    private void show(Placement place) {
        if (holdsComponent()) {
            Slots.put(component, place);
            component.validate();
            if (!place.isMoving()) {
                land();
            }
        }
    }

    /** If its place has been removed, the component goes the same way. */
    private void land() {
        Runnable refocus = Focus.keep(component);
        if (destination.getParent() != null) {
            replace(destination, component, constraints);
            component.validate();
        }
        abandon();
        refocus.run();
    }

    private void abandon() {
        if (tracking != null) {
            tracking.close();
        }
        flight.remove(component);
        flightLayer.removeAll();
        detach(flightLayer);
        detach(destination);
        if (equals(component.getClientProperty(SharedElement.class))) {
            component.putClientProperty(SharedElement.class, null);
        }
    }

    /** Tabs and cards are hidden by their container, which should not outlast their time there. */
    private static void replace(JComponent old, JComponent next, @Nullable Object constraints) {
        Container parent = old.getParent();
        Replacement.replace(old, next, constraints);
        if (parent instanceof JTabbedPane || Replacement.layoutOf(parent) instanceof CardLayout) {
            old.setVisible(true);
        }
    }

    private static void put(JComponent component, Container to, @Nullable Object constraints, int index) {
        Container from = component.getParent();
        Rectangle vacated = component.getBounds();
        try {
            if (constraints == null && index == -1) {
                to.add(component);
            } else {
                to.add(component, constraints, index);
            }
        } catch (RuntimeException refusal) {
            if (component instanceof Destination) {
                detach(component); // A container adds a child before its layout looks at the constraints.
            }
            throw refusal;
        }
        if (from != null) {
            refresh(from, vacated);
        }
        refresh(to, component.getBounds());
    }

    private static void detach(Component child) {
        Container parent = child.getParent();
        if (parent != null) {
            parent.remove(child);
            refresh(parent, child.getBounds());
        }
    }

    private static void refresh(Container container, Rectangle area) {
        container.revalidate();
        container.repaint(area.x, area.y, area.width, area.height);
    }

    /** Holds the component's place, and passes on what is done to the tree around that. */
    private static final class Destination extends StandIn {
        private final JComponent component;

        Destination(JComponent component) {
            super(component);
            this.component = component;
            setName(component.getName()); // A tabbed pane takes a title from it.
            setBounds(Slots.of(component)); // With no layout manager, a component keeps its bounds.
        }

        @Override
        public void updateUI() {
            SwingUtilities.updateComponentTreeUI(component);
        }

        @Override
        public void applyComponentOrientation(ComponentOrientation orientation) {
            component.applyComponentOrientation(orientation);
        }
    }
}
