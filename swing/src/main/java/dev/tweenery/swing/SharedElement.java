package dev.tweenery.swing;

import dev.tweenery.Animator;
import dev.tweenery.frame.Subscription;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.LayoutTransition;
import dev.tweenery.transition.MovingRect;
import dev.tweenery.transition.Placement;
import java.awt.Component;
import java.awt.Container;
import java.awt.KeyboardFocusManager;
import java.awt.Rectangle;
import java.util.Objects;
import javax.swing.JComponent;
import javax.swing.JLayeredPane;
import javax.swing.JRootPane;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/** Moves a component from one container to another, flying it over the window from its old bounds to its new ones. */
public final class SharedElement {
    private final JComponent component;
    private final JLayeredPane sky;
    private final StandIn berth;
    private final @Nullable Object constraints;
    private final LayoutTransition<JComponent> flight;
    private final Subscription tracking;

    private SharedElement(JComponent component, JLayeredPane sky, @Nullable Object constraints, Motion motion) {
        this.component = component;
        this.sky = sky;
        this.constraints = constraints;
        berth = new StandIn(component);
        Animator animator = SwingAnimator.of(sky);
        flight = new LayoutTransition<>(animator::value, motion, (flyer, place) -> show(place));
        tracking = animator.scheduler().addPersistentFrameCallback(now -> aim());
    }

    /** Moves a component to the end of a container, as {@code to.add(component)} would. */
    public static void move(JComponent component, Container to, Motion motion) {
        move(component, to, null, motion);
    }

    /**
     * Moves a component to a container, as {@code to.add(component, constraints)} would. Until it lands, an empty
     * stand-in holds its place, and it follows that wherever it goes. Another move takes over in mid-flight. Unless both
     * ends are showing in one window, the component is there at once.
     */
    public static void move(JComponent component, Container to, @Nullable Object constraints, Motion motion) {
        SwingAnimator.checkThread();
        if (SwingUtilities.isDescendingFrom(Objects.requireNonNull(to, "to"), component)) {
            throw new IllegalArgumentException("a component cannot be moved into itself");
        }
        SharedElement earlier = (SharedElement) component.getClientProperty(SharedElement.class);
        JRootPane root = SwingUtilities.getRootPane(to);
        if (root == null || !to.isShowing() || !component.isShowing() || !root.isAncestorOf(component)) {
            put(component, to, constraints, -1);
            if (earlier != null) {
                earlier.abandon();
            }
        } else {
            new SharedElement(component, root.getLayeredPane(), constraints, motion).takeOff(to, earlier);
        }
    }

    private void takeOff(Container to, @Nullable SharedElement earlier) {
        MovingRect start =
                Slots.still(SwingUtilities.convertRectangle(component.getParent(), Slots.of(component), sky));
        try {
            to.add(berth, constraints);
        } catch (RuntimeException refusal) {
            abandon();
            throw refusal;
        }
        if (earlier != null) {
            start = sky.equals(component.getParent())
                    ? earlier.flight.drawn(component).orElse(start)
                    : start;
            earlier.abandon();
        }
        component.putClientProperty(SharedElement.class, this);
        put(component, sky, JLayeredPane.DRAG_LAYER, 0);
        to.invalidate();
        sky.getRootPane().validate();
        flight.moveFrom(component, start);
        aim();
    }

    private void aim() {
        if (!sky.equals(component.getParent())) {
            abandon(); // The application has taken it.
        } else if (!berth.isShowing() || !sky.isAncestorOf(berth)) {
            land();
        } else {
            Rectangle place = SwingUtilities.convertRectangle(berth.getParent(), berth.getBounds(), sky);
            flight.place(component, place.x, place.y, place.width, place.height);
        }
    }

    private void show(Placement place) {
        if (sky.equals(component.getParent())) {
            Slots.put(component, place);
            component.validate();
            if (!place.isMoving()) {
                land();
            }
        }
    }

    private void land() {
        Container to = berth.getParent();
        int index = to == null ? -1 : to.getComponentZOrder(berth);
        Rectangle place = berth.getBounds();
        abandon();
        if (to == null) {
            detach(component); // Its place has been removed, and it goes the same way.
        } else {
            put(component, to, constraints, index);
            component.setBounds(place);
            component.validate();
        }
    }

    private void abandon() {
        tracking.close();
        flight.remove(component);
        detach(berth);
        if (equals(component.getClientProperty(SharedElement.class))) {
            component.putClientProperty(SharedElement.class, null);
        }
    }

    /** Swing takes the focus from a component that changes parents, and remembers the layer of one that had it. */
    private static void put(JComponent component, Container to, @Nullable Object constraints, int index) {
        Component focused =
                KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
        Container from = component.getParent();
        Rectangle vacated = component.getBounds();
        component.putClientProperty(JLayeredPane.LAYER_PROPERTY, null);
        to.add(component, constraints, index);
        if (from != null) {
            refresh(from, vacated);
        }
        refresh(to, component.getBounds());
        if (focused != null && SwingUtilities.isDescendingFrom(focused, component)) {
            focused.requestFocusInWindow();
        }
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
}
