package dev.tweenery.swing;

import java.awt.Component;
import java.awt.Container;
import java.awt.FocusTraversalPolicy;
import java.awt.KeyboardFocusManager;
import java.awt.Window;
import java.util.Objects;
import javax.swing.AbstractButton;
import javax.swing.JButton;
import javax.swing.JRootPane;
import javax.swing.SwingUtilities;

/** Looks after the keyboard while components are moved about. */
final class Focus {
    private Focus() {}

    /**
     * Notes whether a component holds its window's focus or default button, which Swing takes from whatever is removed,
     * and gives the action that hands them back.
     */
    static Runnable keep(Component component) {
        return keep(component, true);
    }

    /** With {@code orWill}, this counts the focus that an inactive window will give, which may take a search of it. */
    static Runnable keep(Component component, boolean orWill) {
        Window window = SwingUtilities.getWindowAncestor(component);
        Component owner = window == null ? null : orWill ? window.getMostRecentFocusOwner() : window.getFocusOwner();
        JRootPane root = SwingUtilities.getRootPane(component);
        JButton button = root == null ? null : root.getDefaultButton();
        return () -> {
            if (root != null && button != null && root.isAncestorOf(button)) {
                root.setDefaultButton(button);
            }
            if (owner != null && SwingUtilities.isDescendingFrom(owner, component)) {
                owner.requestFocusInWindow();
            }
        };
    }

    /** A button that loses the focus while it is held down takes that for a click. */
    static void disarm(Component component) {
        if (KeyboardFocusManager.getCurrentKeyboardFocusManager().getFocusOwner() instanceof AbstractButton button
                && SwingUtilities.isDescendingFrom(button, component)) {
            button.getModel().setArmed(false);
        }
    }

    /** If a panel has the focus, moves it to what follows in the same container, or precedes there, or follows at all. */
    static void leave(Container panel) {
        KeyboardFocusManager manager = KeyboardFocusManager.getCurrentKeyboardFocusManager();
        Component owner = manager.getFocusOwner();
        Container root = panel.getFocusCycleRootAncestor();
        if (owner == null || root == null || !panel.isAncestorOf(owner)) {
            return;
        }
        disarm(panel);
        FocusTraversalPolicy policy = root.getFocusTraversalPolicy();
        Component from = owner;
        while (!from.isFocusCycleRoot(root)) {
            from = from.getParent();
        }
        Component next = policy.getComponentAfter(root, from);
        Component previous = policy.getComponentBefore(root, from);
        Container siblings = panel.getParent();
        boolean back = siblings.isAncestorOf(previous)
                && (!siblings.isAncestorOf(next) || Objects.equals(next, policy.getFirstComponent(root)));
        Component target = back ? previous : next;
        if (target == null || ExitGuard.around(target) != null || !target.requestFocusInWindow()) {
            manager.clearFocusOwner();
        }
    }
}
