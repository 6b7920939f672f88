package dev.tweenery.swing;

import java.awt.Container;
import java.awt.Dimension;
import java.awt.EventQueue;
import javax.swing.JComponent;
import javax.swing.JRootPane;
import javax.swing.JSplitPane;

/** Why a container is being laid out, which decides whether its children glide or follow at once. */
final class LayoutCause {
    private final JComponent container;
    private Dimension size = new Dimension();
    private Dimension room = new Dimension();
    private boolean rearranged;
    private boolean animated;
    private int marks;

    LayoutCause(JComponent container) {
        this.container = container;
    }

    /** Whether Swing is laying components out. It has no way to ask, and it holds its tree lock for other things too. */
    static boolean isValidating() {
        return StackWalker.getInstance()
                .walk(frames -> frames.anyMatch(frame -> frame.getMethodName().equals("validateTree")));
    }

    /** Notes that a child has been added or removed. */
    void rearranged() {
        rearranged = true;
    }

    /** Notes that a frame has changed something in the container. If no layout comes of it, that is forgotten. */
    void animated() {
        if (!animated) {
            animated = true;
            int mark = ++marks;
            // The layout is asked for after this, and so is queued behind the first of the two.
            EventQueue.invokeLater(() -> EventQueue.invokeLater(() -> animated &= mark != marks));
        }
    }

    boolean isAnimation() {
        return animated;
    }

    /** Whether the container has been given another size from outside, rather than for a change of its own. */
    boolean isResize(boolean prefersAnother) {
        return !size.equals(container.getSize()) && (!prefersAnother || !room.equals(room()));
    }

    /** Whether a change of the preferred size is a step of something that goes on, such as text wrapping in a resize. */
    boolean isContinuous(boolean streaming) {
        return !rearranged && (animated || streaming || !room.equals(room()));
    }

    void laidOut() {
        size = container.getSize();
        room = room();
        rearranged = false;
        animated = false;
    }

    /** The size of the nearest thing around the container that the user can resize. */
    private Dimension room() {
        Container view = container;
        while (view.getParent() != null && !(view.getParent() instanceof JSplitPane) && !(view instanceof JRootPane)) {
            view = view.getParent();
        }
        return view.getSize();
    }
}
