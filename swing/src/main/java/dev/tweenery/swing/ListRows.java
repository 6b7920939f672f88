package dev.tweenery.swing;

import dev.tweenery.frame.Subscription;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.function.Function;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.ListModel;
import javax.swing.event.ListDataEvent;
import javax.swing.event.ListDataListener;
import org.jspecify.annotations.Nullable;

/** The cells of a list, in one column or wrapped. */
final class ListRows<E> extends RowSource {
    private final JList<E> list;
    private final Function<? super E, ?> key;

    ListRows(JList<E> list, Function<? super E, ?> key) {
        this.list = list;
        this.key = key;
    }

    @Override
    JComponent component() {
        return list;
    }

    @Override
    int count() {
        return list.getModel().getSize();
    }

    @Override
    int first(Rectangle view) {
        // getFirstVisibleIndex() gives up if the corner lies in the list's border.
        boolean leftToRight = list.getComponentOrientation().isLeftToRight();
        return list.locationToIndex(new Point(leftToRight ? view.x : view.x + view.width - 1, view.y));
    }

    @Override
    int last(Rectangle view) {
        boolean leftToRight = list.getComponentOrientation().isLeftToRight();
        int bottom = view.y + view.height - 1;
        int corner = list.locationToIndex(new Point(leftToRight ? view.x + view.width - 1 : view.x, bottom));
        // The last line of a wrapped list may stop short of the corner.
        return Math.max(corner, list.getLastVisibleIndex());
    }

    @Override
    Rectangle bounds(int index) {
        return list.getCellBounds(index, index);
    }

    @Override
    @Nullable
    Object key(int index) {
        E element = list.getModel().getElementAt(index);
        return element == null ? null : key.apply(element);
    }

    @Override
    Subscription watch(Runnable onChange) {
        ListDataListener listener = new ListDataListener() {
            @Override
            public void intervalAdded(ListDataEvent event) {
                onChange.run();
            }

            @Override
            public void intervalRemoved(ListDataEvent event) {
                onChange.run();
            }

            @Override
            public void contentsChanged(ListDataEvent event) {
                onChange.run();
            }
        };
        return this.<ListModel<E>, ListDataListener>follow(
                "model",
                list::getModel,
                listener,
                ListModel::addListDataListener,
                ListModel::removeListDataListener,
                onChange);
    }
}
