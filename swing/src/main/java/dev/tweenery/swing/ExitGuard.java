package dev.tweenery.swing;

import java.awt.AWTEvent;
import java.awt.Component;
import java.awt.Container;
import java.awt.ContainerOrderFocusTraversalPolicy;
import java.awt.EventQueue;
import java.awt.FocusTraversalPolicy;
import java.awt.KeyEventDispatcher;
import java.awt.KeyboardFocusManager;
import java.awt.Window;
import java.awt.event.KeyEvent;
import java.beans.PropertyChangeEvent;
import java.beans.PropertyChangeListener;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Keeps the keyboard from a panel that is playing its exit. Disabling its parts would do that too, but would show. */
final class ExitGuard {
    private static final Guard GUARD = new Guard();

    private static final FocusTraversalPolicy NOTHING = new ContainerOrderFocusTraversalPolicy() {
        @Override
        protected boolean accept(Component component) {
            return false;
        }

        @Override
        public @Nullable Component getComponentAfter(Container root, Component component) {
            return null;
        }

        @Override
        public @Nullable Component getComponentBefore(Container root, Component component) {
            return null;
        }

        @Override
        public @Nullable Component getFirstComponent(Container root) {
            return null;
        }

        @Override
        public @Nullable Component getLastComponent(Container root) {
            return null;
        }
    };

    private final MotionPanel panel;
    private final @Nullable AWTEvent cause = EventQueue.getCurrentEvent();
    private final List<Component> disabled = new ArrayList<>();

    ExitGuard(MotionPanel panel) {
        this.panel = panel;
        panel.setFocusTraversalPolicy(NOTHING);
        panel.setFocusTraversalPolicyProvider(true);
        GUARD.count(1);
    }

    /** The window system gives a heavyweight the mouse without asking the panel around it. */
    void disableHeavyweights(Container container) {
        for (Component part : container.getComponents()) {
            if (part.isDisplayable() && !part.isLightweight() && part.isEnabled()) {
                part.setEnabled(false);
                disabled.add(part);
            } else if (part instanceof Container inner) {
                disableHeavyweights(inner);
            }
        }
    }

    /** The outermost panel around a component that is leaving. */
    static @Nullable MotionPanel around(@Nullable Component component) {
        MotionPanel found = null;
        for (Component part = component; part != null && !(part instanceof Window); part = part.getParent()) {
            if (part instanceof MotionPanel panel && panel.isLeaving()) {
                found = panel;
            }
        }
        return found;
    }

    /**
     * Swing offers a key to the mnemonics, default button and window-wide bindings that are showing, so while it does that
     * the content counts as hidden. The handler that began the exit may still want to know where the content is.
     */
    boolean hidesContent() {
        return EventQueue.getCurrentEvent() instanceof KeyEvent key && !key.equals(cause);
    }

    void end() {
        disabled.forEach(part -> part.setEnabled(true));
        panel.setFocusTraversalPolicyProvider(false);
        panel.setFocusTraversalPolicy(null);
        GUARD.count(-1);
    }

    /** Focus moves some events later than it is asked to, and a program can ask for it anywhere. */
    private static final class Guard implements KeyEventDispatcher, PropertyChangeListener {
        private int panels;

        void count(int change) {
            KeyboardFocusManager manager = KeyboardFocusManager.getCurrentKeyboardFocusManager();
            if (panels == 0) {
                manager.addKeyEventDispatcher(this);
                manager.addPropertyChangeListener("focusOwner", this);
            }
            panels += change;
            if (panels == 0) {
                manager.removeKeyEventDispatcher(this);
                manager.removePropertyChangeListener("focusOwner", this);
            }
        }

        @Override
        public boolean dispatchKeyEvent(KeyEvent event) {
            return around(event.getComponent()) != null;
        }

        @Override
        public void propertyChange(PropertyChangeEvent event) {
            MotionPanel panel = event.getNewValue() instanceof Component owner ? around(owner) : null;
            if (panel != null) {
                EventQueue.invokeLater(() -> {
                    if (panel.isLeaving()) {
                        Focus.leave(panel);
                    }
                });
            }
        }
    }
}
