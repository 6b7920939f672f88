package dev.tweenery.swing;

import dev.tweenery.frame.Subscription;
import dev.tweenery.gesture.ReorderListener;
import dev.tweenery.host.Reorder;
import dev.tweenery.motion.Motion;
import java.util.Objects;
import javax.swing.JComponent;
import javax.swing.JList;

/**
 * Lets the user reorder a panel's children by dragging them, or with Alt and an arrow key. Escape cancels a drag. The
 * children may lie in a column, a row or a grid, and the scroll pane around them scrolls at its edges.
 *
 * <p>The panel's order changes at the drop, just before the listener is called. Struts and glue stay where they are, and
 * do not count in its indices. While rows are moving, something stands in for the panel's layout manager, so keep your
 * own reference to that.
 */
public final class SwingReorder {
    private SwingReorder() {}

    /** Makes a panel's children reorderable, until the subscription is closed. They glide on a quick spring. */
    public static Subscription install(JComponent panel, ReorderListener listener) {
        return install(panel, Reorder.DEFAULT_MOTION, listener);
    }

    /** The same with a motion of your own. It takes the place of any reordering that the panel has. */
    public static Subscription install(JComponent panel, Motion motion, ReorderListener listener) {
        SwingAnimator.checkThread();
        ComponentRows rows = new ComponentRows(panel, motion, listener);
        return new ReorderInput<>(rows, rows.reorder()).connect();
    }

    /**
     * Makes the cells of a list reorderable. Its model must be a {@code DefaultListModel}, in which the element is moved
     * before the listener is called. A drag then no longer selects, and the keys move the lead cell.
     */
    public static <E> Subscription install(JList<E> list, ReorderListener listener) {
        return install(list, Reorder.DEFAULT_MOTION, listener);
    }

    /** The same with a motion of your own. */
    public static <E> Subscription install(JList<E> list, Motion motion, ReorderListener listener) {
        SwingAnimator.checkThread();
        Objects.requireNonNull(listener, "listener");
        ListCells<E> cells = new ListCells<>(list);
        ReorderListener inModel = (from, to) -> listener.moved(cells.firstArranged + from, cells.firstArranged + to);
        return new ReorderInput<>(cells, new Reorder<>(cells, motion, inModel)).connect();
    }
}
