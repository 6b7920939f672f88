package dev.tweenery.swing;

import dev.tweenery.frame.Subscription;
import java.awt.Graphics;
import java.awt.Rectangle;
import java.beans.PropertyChangeListener;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** What differs between a list, a table and a tree. Indexes are those of the view. */
abstract class RowSource {
    abstract JComponent component();

    abstract int count();

    /** The first row in the view, or -1 if there is none. */
    abstract int first(Rectangle view);

    abstract int last(Rectangle view);

    abstract Rectangle bounds(int index);

    abstract @Nullable Object key(int index);

    /** Calls back when rows may have come, gone or moved. The component itself may not have heard of it yet. */
    abstract Subscription watch(Runnable onChange);

    boolean isEditing() {
        return false;
    }

    /** Paints what lies behind the rows. */
    void paintBackdrop(Graphics graphics, Rectangle view) {
        if (component().isOpaque()) {
            graphics.setColor(component().getBackground());
            graphics.fillRect(view.x, view.y, view.width, view.height);
        }
    }

    /** Whether the component is being kept larger than its rows, so that those on their way are not cut off. */
    boolean isHeldOpen() {
        return false;
    }

    /** Lets the component take its own size again. */
    void release() {}

    /** Keeps a listener on whichever model a property of the component holds. Replacing the model is a change too. */
    final <M, L> Subscription follow(
            String property,
            Supplier<@Nullable M> model,
            L listener,
            BiConsumer<M, L> add,
            BiConsumer<M, L> remove,
            Runnable onReplaced) {
        var tie = new Object() {
            private @Nullable M watched;

            void moveTo(@Nullable M next) {
                if (watched != null) {
                    remove.accept(watched, listener);
                }
                watched = next;
                if (next != null) {
                    add.accept(next, listener);
                }
            }
        };
        PropertyChangeListener replaced = event -> {
            tie.moveTo(model.get());
            onReplaced.run();
        };
        tie.moveTo(model.get());
        component().addPropertyChangeListener(property, replaced);
        return () -> {
            component().removePropertyChangeListener(property, replaced);
            tie.moveTo(null);
        };
    }
}
