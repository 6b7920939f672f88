package dev.tweenery.swing;

import java.awt.Component;
import java.awt.Window;
import javax.swing.SwingUtilities;

/** Looks after the keyboard focus while components are moved about. */
final class Focus {
    private Focus() {}

    /** Notes which part of a component has its window's focus, and gives the action that hands it back. */
    static Runnable keep(Component component) {
        Window window = SwingUtilities.getWindowAncestor(component);
        Component owner = window == null ? null : window.getMostRecentFocusOwner();
        return owner != null && SwingUtilities.isDescendingFrom(owner, component)
                ? owner::requestFocusInWindow
                : () -> {};
    }
}
