package dev.tweenery.swing;

import java.awt.CardLayout;
import java.awt.LayoutManager;
import javax.swing.Box;
import javax.swing.JComponent;
import javax.swing.JInternalFrame;
import javax.swing.JLayer;
import javax.swing.JRootPane;
import javax.swing.JScrollPane;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import javax.swing.JToolBar;
import javax.swing.JViewport;
import org.jspecify.annotations.Nullable;

/** The containers that cannot take a layout transition, and what to use in their place. */
final class LayoutRefusals {
    private LayoutRefusals() {}

    static void check(JComponent container, @Nullable LayoutManager layout) {
        String advice = adviceFor(container);
        if (advice != null) {
            throw new IllegalArgumentException(
                    "a " + container.getClass().getName() + " needs its own layout manager; " + advice);
        }
        if (layout == null) {
            throw new IllegalArgumentException("the container has no layout manager; set one first, or animate BOUNDS");
        }
        if (layout instanceof CardLayout) {
            throw new IllegalArgumentException("a CardLayout moves nothing; use a CardPanel for card transitions");
        }
    }

    private static @Nullable String adviceFor(JComponent container) {
        if (container instanceof Box) {
            return "use a JPanel with a BoxLayout instead";
        }
        if (container instanceof JToolBar) {
            return "put the buttons in a JPanel with a BoxLayout inside it, and install the transition on that";
        }
        if (container instanceof JRootPane || container instanceof JInternalFrame) {
            return "install the transition on its content pane";
        }
        boolean holdsOnePanel = container instanceof JScrollPane
                || container instanceof JViewport
                || container instanceof JSplitPane
                || container instanceof JTabbedPane
                || container instanceof JLayer
                || container instanceof MotionPanel;
        return holdsOnePanel ? "install the transition on a panel inside it" : null;
    }
}
