package dev.tweenery.swing;

import dev.tweenery.frame.Subscription;
import dev.tweenery.host.RowTransition;
import dev.tweenery.motion.Motion;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.IntFunction;
import javax.swing.JList;
import javax.swing.JTable;
import javax.swing.JTree;
import javax.swing.tree.TreePath;

/**
 * Makes the rows of a list, table or tree glide, enter and leave as its model is sorted, filtered or edited. Rows are
 * matched by a key, which is compared with {@code equals} and is asked only of the visible rows.
 *
 * <p>Call these methods on the event thread. Installing again replaces what was installed, and closing the result undoes
 * it.
 */
public final class SwingRows {
    private SwingRows() {}

    /** Animates a list's rows on a smooth spring. The function is given each element that is not null. */
    public static <E> Subscription install(JList<E> list, Function<? super E, ?> key) {
        return install(list, key, RowTransition.DEFAULT_MOTION);
    }

    /** Animates a list's rows with a motion, which must not repeat. */
    public static <E> Subscription install(JList<E> list, Function<? super E, ?> key, Motion motion) {
        return RowLayer.install(
                new ListRows<>(Objects.requireNonNull(list, "list"), Objects.requireNonNull(key, "key")), motion);
    }

    /** Animates a table's rows on a smooth spring. The function is given a row's index in the model, not in the view. */
    public static Subscription install(JTable table, IntFunction<?> key) {
        return install(table, key, RowTransition.DEFAULT_MOTION);
    }

    /** Animates a table's rows with a motion, which must not repeat. */
    public static Subscription install(JTable table, IntFunction<?> key, Motion motion) {
        return RowLayer.install(
                new TableRows(Objects.requireNonNull(table, "table"), Objects.requireNonNull(key, "key")), motion);
    }

    /** Animates a tree's rows on a smooth spring, also as nodes expand and collapse. The function is given a row's path. */
    public static Subscription install(JTree tree, Function<? super TreePath, ?> key) {
        return install(tree, key, RowTransition.DEFAULT_MOTION);
    }

    /** Animates a tree's rows with a motion, which must not repeat. */
    public static Subscription install(JTree tree, Function<? super TreePath, ?> key, Motion motion) {
        return RowLayer.install(
                new TreeRows(Objects.requireNonNull(tree, "tree"), Objects.requireNonNull(key, "key")), motion);
    }
}
