package dev.tweenery.swing;

import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.host.InteractionStates;
import dev.tweenery.motion.Motion;
import java.awt.event.HierarchyListener;
import java.beans.PropertyChangeListener;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.event.ChangeListener;

/**
 * Hover, press and focus of a component, each as a number that moves between 0 and 1. Give them colours, bind them, or
 * read them while painting: the component is repainted as they change.
 *
 * <p>What happens to a child counts for the component too. A disabled or hidden component reads 0. Every component gets
 * the same mouse events as it would without this.
 */
public final class Interaction implements Subscription {
    private final JComponent component;
    private final InteractionStates states;
    private final HierarchyListener hidden = event -> SwingAnimator.onEventThread(this::update);
    private final PropertyChangeListener enabled = event -> SwingAnimator.onEventThread(this::update);
    private final ChangeListener button = event -> SwingAnimator.onEventThread(this::update);

    private Interaction(JComponent component, Motion motion) {
        this.component = component;
        states = new InteractionStates(() -> SwingAnimator.value(component, 0), motion);
    }

    /** Follows a component on a quick spring. */
    public static Interaction of(JComponent component) {
        return of(component, InteractionStates.DEFAULT_MOTION);
    }

    /** Follows a component. */
    public static Interaction of(JComponent component, Motion motion) {
        Interaction interaction = new Interaction(component, motion);
        interaction.open();
        return interaction;
    }

    /** 1 while the pointer is over the component. */
    public NumberNode hover() {
        return states.hover().node();
    }

    /** 1 while the left button is held on the component. For a button, the space bar counts too. */
    public NumberNode press() {
        return states.press().node();
    }

    /** 1 while the component has the keyboard focus. */
    public NumberNode focus() {
        return states.focus().node();
    }

    /** The background, as in {@code background().hover(color)}. It shows only where the component paints one. */
    public StateColor background() {
        return new StateColor(states, ColorOverlay.background(component).mix());
    }

    /** The foreground, which is the colour of text. */
    public StateColor foreground() {
        return new StateColor(states, ColorOverlay.foreground(component).mix());
    }

    /** The border, which keeps its shape and insets. If it draws nothing, the component gets a thin outline. */
    public StateColor border() {
        return new StateColor(states, ColorOverlay.border(component).mix());
    }

    /** Stops listening, and lets the numbers go back to 0 and the colours to the component's own. */
    @Override
    public void close() {
        SwingAnimator.checkThread();
        InputWatch.remove(component, states);
        component.removeHierarchyListener(hidden);
        component.removePropertyChangeListener("enabled", enabled);
        if (component instanceof AbstractButton pushed) {
            pushed.removeChangeListener(button);
        }
        states.close();
    }

    private void open() {
        InputWatch.add(component, states);
        component.addHierarchyListener(hidden);
        component.addPropertyChangeListener("enabled", enabled);
        if (component instanceof AbstractButton pushed) {
            pushed.addChangeListener(button);
        }
        update();
    }

    private void update() {
        states.setAvailable(component.isEnabled(), component.isShowing());
        if (!component.isShowing()) {
            InputWatch.forget(states);
        }
        if (component instanceof AbstractButton pushed) {
            states.setArmed(pushed.getModel().isArmed() && pushed.getModel().isPressed());
        }
    }
}
