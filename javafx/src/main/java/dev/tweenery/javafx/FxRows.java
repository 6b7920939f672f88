package dev.tweenery.javafx;

import dev.tweenery.frame.Subscription;
import dev.tweenery.host.RowTransition;
import dev.tweenery.motion.Motion;
import java.util.function.Function;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;

/**
 * Makes the rows of a list or table glide, enter and leave as its items are sorted, filtered or edited. Rows are matched
 * by a key, which is compared with {@code equals} and is asked only of the visible items that are not null.
 *
 * <p>Call these methods on the JavaFX application thread. Installing again replaces what was installed, and closing the
 * result undoes it.
 */
public final class FxRows {
    private FxRows() {}

    /** Animates a list's rows on a smooth spring. */
    public static <T> Subscription install(ListView<T> list, Function<? super T, ?> key) {
        return install(list, key, RowTransition.DEFAULT_MOTION);
    }

    /** Animates a list's rows with a motion, which must not repeat. */
    public static <T> Subscription install(ListView<T> list, Function<? super T, ?> key, Motion motion) {
        return new FlowRows<>(list, list.itemsProperty(), key, motion);
    }

    /** Animates a table's rows on a smooth spring. */
    public static <T> Subscription install(TableView<T> table, Function<? super T, ?> key) {
        return install(table, key, RowTransition.DEFAULT_MOTION);
    }

    /** Animates a table's rows with a motion, which must not repeat. */
    public static <T> Subscription install(TableView<T> table, Function<? super T, ?> key, Motion motion) {
        return new FlowRows<>(table, table.itemsProperty(), key, motion);
    }
}
