package dev.tweenery.swing;

import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.motion.Motion;
import java.awt.Component;
import java.awt.Container;
import java.awt.KeyboardFocusManager;
import java.awt.event.ContainerEvent;
import java.awt.event.ContainerListener;
import java.awt.event.FocusEvent;
import java.awt.event.FocusListener;
import java.awt.event.HierarchyListener;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.beans.PropertyChangeListener;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import javax.swing.event.ChangeListener;

/**
 * Hover, press and focus of a component, each as a number that moves between 0 and 1. Bind them, or read them while
 * painting: the component is repainted as they change.
 *
 * <p>What happens to a child counts for the component too. A disabled or hidden component reads 0.
 */
public final class Interaction implements Subscription {
    private final JComponent component;
    private final Motion motion;
    private final State hover;
    private final State press;
    private final State focus;
    private final Watcher watcher = new Watcher();
    private final HierarchyListener hidden = event -> SwingAnimator.onEventThread(this::showingChanged);
    private final PropertyChangeListener enabled = event -> SwingAnimator.onEventThread(this::update);
    private final ChangeListener button = event -> SwingAnimator.onEventThread(this::update);
    private boolean inside;
    private boolean down;
    private boolean focused;

    private Interaction(JComponent component, Motion motion) {
        this.component = component;
        this.motion = Objects.requireNonNull(motion, "motion");
        hover = new State();
        press = new State();
        focus = new State();
    }

    /** Follows a component on a quick spring. */
    public static Interaction of(JComponent component) {
        return of(component, Motion.spring(Duration.ofMillis(220), 0));
    }

    /** Follows a component. Like any mouse listener, this keeps the component's mouse events from its parent. */
    public static Interaction of(JComponent component, Motion motion) {
        Interaction interaction = new Interaction(component, motion);
        interaction.open();
        return interaction;
    }

    /** 1 while the pointer is over the component. */
    public NumberNode hover() {
        return hover.value;
    }

    /** 1 while the left button is held on the component. For a button, the space bar counts too. */
    public NumberNode press() {
        return press.value;
    }

    /** 1 while the component has the keyboard focus. */
    public NumberNode focus() {
        return focus.value;
    }

    /** Stops listening, and lets the numbers go back to 0. */
    @Override
    public void close() {
        listen(component, false);
        component.removeHierarchyListener(hidden);
        component.removePropertyChangeListener("enabled", enabled);
        if (component instanceof AbstractButton pushed) {
            pushed.removeChangeListener(button);
        }
        List.of(hover, press, focus).forEach(state -> state.set(false));
    }

    private void open() {
        listen(component, true);
        component.addHierarchyListener(hidden);
        component.addPropertyChangeListener("enabled", enabled);
        if (component instanceof AbstractButton pushed) {
            pushed.addChangeListener(button);
        }
        Component owner = KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner();
        focused = owner != null && SwingUtilities.isDescendingFrom(owner, component);
        update();
    }

    /** Swing sends a mouse event to one component only, so children that take their own are listened to as well. */
    private void listen(Component part, boolean on) {
        part.removeMouseListener(watcher);
        part.removeFocusListener(watcher);
        if (on) {
            if (part.equals(component) || part.getMouseListeners().length + part.getMouseMotionListeners().length > 0) {
                part.addMouseListener(watcher);
            }
            part.addFocusListener(watcher);
        }
        if (part instanceof Container parent) {
            parent.removeContainerListener(watcher);
            if (on) {
                parent.addContainerListener(watcher);
            }
            for (Component child : parent.getComponents()) {
                listen(child, on);
            }
        }
    }

    private void showingChanged() {
        if (!component.isShowing()) {
            inside = false;
            down = false;
            focused = false;
            update();
        }
    }

    private void update() {
        boolean pressed = component instanceof AbstractButton pushed
                ? pushed.getModel().isArmed() && pushed.getModel().isPressed()
                : down && inside;
        hover.set(inside && component.isEnabled());
        press.set(pressed && component.isEnabled());
        focus.set(focused && component.isEnabled());
    }

    private final class State {
        final AnimatedDouble value = SwingAnimator.value(component, 0);
        private boolean on;

        void set(boolean now) {
            if (now != on) {
                on = now;
                if (component.isShowing()) {
                    value.animateTo(on ? 1 : 0, motion);
                } else {
                    value.set(on ? 1 : 0);
                }
            }
        }
    }

    private final class Watcher extends MouseAdapter implements FocusListener, ContainerListener {
        @Override
        public void mouseEntered(MouseEvent event) {
            inside = true;
            update();
        }

        @Override
        public void mouseExited(MouseEvent event) {
            inside = false;
            listen(component, true); // The pointer may be going to a child that has only lately begun to listen.
            update();
        }

        @Override
        public void mousePressed(MouseEvent event) {
            inside = true;
            down |= event.getButton() == MouseEvent.BUTTON1;
            update();
        }

        @Override
        public void mouseReleased(MouseEvent event) {
            down &= event.getButton() != MouseEvent.BUTTON1;
            update();
        }

        @Override
        public void focusGained(FocusEvent event) {
            focused = true;
            update();
        }

        @Override
        public void focusLost(FocusEvent event) {
            focused = false;
            update();
        }

        @Override
        public void componentAdded(ContainerEvent event) {
            listen(event.getChild(), true);
        }

        @Override
        public void componentRemoved(ContainerEvent event) {
            listen(event.getChild(), false);
        }
    }
}
