package dev.tweenery.javafx;

import dev.tweenery.frame.Subscription;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.beans.WeakListener;
import javafx.beans.binding.Binding;

/**
 * Invalidates a binding when its source changes. The source keeps the binding only while that has a listener which is not
 * weak; a property that is bound to it listens weakly, and keeps it itself.
 */
final class SourceLink {
    private final WeakReference<Binding<?>> binding;
    private final Subscription subscription;

    /** One entry for each strong listener. */
    private final List<Hold> holds = new ArrayList<>();

    SourceLink(Binding<?> binding, Function<Runnable, Subscription> subscribe) {
        this.binding = new WeakReference<>(binding);
        subscription = subscribe.apply(this::sourceChanged);
    }

    void listenerAdded(Binding<?> to, Object listener) {
        if (!(listener instanceof WeakListener)) {
            holds.add(new Hold(to, listener));
        }
    }

    void listenerRemoved(Binding<?> from, Object listener) {
        holds.remove(new Hold(from, listener));
    }

    void close() {
        subscription.close();
    }

    private void sourceChanged() {
        Binding<?> alive = binding.get();
        if (alive == null) {
            close();
        } else {
            alive.invalidate();
        }
    }

    private record Hold(Binding<?> binding, Object listener) {}
}
