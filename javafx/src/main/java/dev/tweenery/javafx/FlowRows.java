package dev.tweenery.javafx;

import dev.tweenery.frame.Subscription;
import dev.tweenery.host.AnimatedRow;
import dev.tweenery.host.RowTransition;
import dev.tweenery.host.RowTransition.Slot;
import dev.tweenery.motion.Motion;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javafx.application.Platform;
import javafx.beans.InvalidationListener;
import javafx.beans.WeakInvalidationListener;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.ObservableValue;
import javafx.collections.ObservableList;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Control;
import javafx.scene.control.IndexedCell;
import org.jspecify.annotations.Nullable;

/** Moves the cells of a list or table. A flow reuses its cells, so they are paired with rows anew after each layout. */
final class FlowRows<T> implements Subscription {
    private final Control control;
    private final ObservableValue<ObservableList<T>> itemsProperty;
    private final Function<? super T, ?> key;
    private final RowTransition<Node> transition;

    /** The visible cells and their slots at the last layout, in the order of their indexes. */
    private final List<IndexedCell<?>> cells = new ArrayList<>();

    private final List<Slot> slots = new ArrayList<>();
    private final IdentityHashMap<Node, CellGlide> glides = new IdentityHashMap<>();

    /** A list calls its invalidation listeners before its change listeners, so the cells still show the old items. */
    private final InvalidationListener onItems = unused -> itemsChanged();

    /** The items may outlive the control. */
    private final InvalidationListener weakOnItems = new WeakInvalidationListener(onItems);

    private final InvalidationListener onReplaced = unused -> itemsReplaced();
    private final ChangeListener<@Nullable Object> onSkin = (property, was, is) -> reset();
    private final ChangeListener<@Nullable Scene> onScene = (property, was, is) -> follow(was, is);
    private final Runnable afterLayout = this::read;
    private @Nullable ObservableList<T> items;
    private @Nullable FlowView view;
    private boolean stale = true;

    FlowRows(Control control, ObservableValue<ObservableList<T>> items, Function<? super T, ?> key, Motion motion) {
        FxEngine.get();
        this.control = control;
        this.itemsProperty = items;
        this.key = Objects.requireNonNull(key, "key");
        transition = new RowTransition<>(() -> FxAnimator.of(control), motion, this::keyAt, this::moved);
        if (control.getProperties().put(FlowRows.class, this) instanceof Subscription old) {
            old.close();
        }
        watch(items.getValue());
        items.addListener(onReplaced);
        control.skinProperty().addListener(onSkin);
        control.sceneProperty().addListener(onScene);
        follow(null, control.getScene());
        if (control.getScene() != null && !control.isNeedsLayout()) {
            read();
        }
    }

    @Override
    public void close() {
        FxEngine.get();
        control.getProperties().remove(FlowRows.class, this);
        control.sceneProperty().removeListener(onScene);
        control.skinProperty().removeListener(onSkin);
        itemsProperty.removeListener(onReplaced);
        watch(null);
        follow(control.getScene(), null);
    }

    private void follow(@Nullable Scene was, @Nullable Scene is) {
        if (was != null) {
            was.removePostLayoutPulseListener(afterLayout);
        }
        reset();
        if (is != null) {
            is.addPostLayoutPulseListener(afterLayout);
        }
    }

    private void watch(@Nullable ObservableList<T> next) {
        if (items != null) {
            items.removeListener(weakOnItems);
        }
        items = next;
        if (next != null) {
            next.addListener(weakOnItems);
        }
    }

    private @Nullable Object keyAt(int index) {
        T item = Objects.requireNonNull(items).get(index);
        return item == null ? null : key.apply(item);
    }

    private void reset() {
        transition.reset();
        pair();
        cells.clear();
        slots.clear();
        view = null;
        stale = true;
    }

    private void itemsReplaced() {
        watch(itemsProperty.getValue());
        itemsChanged();
    }

    private void itemsChanged() {
        if (!Platform.isFxApplicationThread() || transition.isChangeDue()) {
            return;
        }
        transition.modelChanged();
        if (!transition.isChangeDue()) {
            reset();
            return;
        }
        for (AnimatedRow<Node> row : transition.rows()) {
            Node cell = cellOf(row);
            if (cell != null) {
                row.setPicture(NodeSnapshot.of(cell));
            }
        }
        Platform.requestNextPulse();
    }

    private void read() {
        if (view == null) {
            view = FlowView.of(control);
        }
        FlowView flow = view;
        if (flow == null || !(stale || transition.isChangeDue() || hasMoved(flow))) {
            return;
        }
        stale = false;
        cells.clear();
        slots.clear();
        int count = items == null ? 0 : items.size();
        for (int index = flow.first(); index < count; index++) {
            IndexedCell<?> cell = flow.cell(index);
            if (cell == null) {
                break;
            }
            cells.add(cell);
            slots.add(flow.slotOf(cell));
        }
        transition.layOut(slots, count, flow.width(), flow.height());
        pair();
    }

    private boolean hasMoved(FlowView flow) {
        for (int i = 0; i < cells.size(); i++) {
            IndexedCell<?> cell = cells.get(i);
            if (cell.getParent() == null || !cell.isVisible() || !flow.isAt(cell, slots.get(i))) {
                return true;
            }
        }
        int next = slots.isEmpty() ? 0 : slots.get(slots.size() - 1).index() + 1;
        return items != null && next < items.size() && flow.cell(next) != null;
    }

    private @Nullable Node cellOf(AnimatedRow<Node> row) {
        int at = slots.isEmpty() ? -1 : row.slot().index() - slots.get(0).index();
        return row.isLeaving() || at < 0 || at >= cells.size() ? null : cells.get(at);
    }

    /** While rows move, each is shown by its cell. A snapshot stands in if it has left, or its place has scrolled away. */
    private void pair() {
        IdentityHashMap<Node, CellGlide> unused = new IdentityHashMap<>(glides);
        List<Node> snapshots = new ArrayList<>();
        for (AnimatedRow<Node> row : transition.rows()) {
            Node cell = cellOf(row);
            if (!transition.isMoving()) {
                row.setPicture(null);
            } else if (cell != null) {
                if (unused.remove(cell) == null) {
                    glides.put(cell, new CellGlide(cell));
                }
            } else if (row.picture() != null) {
                snapshots.add(row.picture());
            }
        }
        unused.forEach((cell, glide) -> {
            glide.remove();
            glides.remove(cell);
        });
        if (view != null) {
            view.show(snapshots);
        }
        draw();
    }

    private void moved() {
        // Between a change and its layout, the snapshots just taken are still needed.
        if (transition.isMoving() || transition.isChangeDue()) {
            draw();
        } else {
            pair();
        }
    }

    private void draw() {
        List<AnimatedRow<Node>> rows = transition.rows();
        for (int i = 0; i < rows.size(); i++) {
            AnimatedRow<Node> row = rows.get(i);
            double x = control.snapPositionX(row.translateX());
            double y = control.snapPositionY(row.translateY());
            Node snapshot = row.picture();
            CellGlide glide = glides.get(cellOf(row));
            if (glide != null) {
                glide.set(x, y, row.opacity(), i + 1);
            } else if (snapshot != null) {
                snapshot.setTranslateX(row.slot().x() + x);
                snapshot.setTranslateY(row.slot().y() + y);
                snapshot.setOpacity(row.opacity());
            }
        }
    }
}
