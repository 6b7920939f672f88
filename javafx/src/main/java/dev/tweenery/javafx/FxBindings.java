package dev.tweenery.javafx;

import dev.tweenery.animation.Animation;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.Node;
import dev.tweenery.graph.NumberNode;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.InvalidationListener;
import javafx.beans.binding.DoubleBinding;
import javafx.beans.binding.ObjectBinding;
import javafx.beans.value.ChangeListener;

/**
 * Animated values as JavaFX bindings, to observe or bind to. Each follows its source until it is {@linkplain
 * javafx.beans.binding.Binding#dispose disposed of}. One that is only bound to is collected with what is bound to it,
 * however long its source lives. One that has a listener of yours lives as long as its source, as the listener does.
 */
public final class FxBindings {
    private FxBindings() {}

    /** An animated number, or one derived from it. It changes at most once a frame. */
    public static DoubleBinding of(NumberNode source) {
        return new DoubleBinding() {
            private final SourceLink link = new SourceLink(this, source::onChange);

            @Override
            protected double computeValue() {
                return source.get();
            }

            @Override
            public void addListener(InvalidationListener listener) {
                super.addListener(listener);
                link.listenerAdded(this, listener);
            }

            @Override
            public void addListener(ChangeListener<? super Number> listener) {
                super.addListener(listener);
                link.listenerAdded(this, listener);
            }

            @Override
            public void removeListener(InvalidationListener listener) {
                super.removeListener(listener);
                link.listenerRemoved(this, listener);
            }

            @Override
            public void removeListener(ChangeListener<? super Number> listener) {
                super.removeListener(listener);
                link.listenerRemoved(this, listener);
            }

            @Override
            public void dispose() {
                link.close();
            }
        };
    }

    /** Any other node of the graph, such as a colour or a text. */
    public static <T> ObjectBinding<T> of(Node<T> source) {
        return follow(source::value, source::onChange);
    }

    /** A controller, or a tween of one. */
    public static <T> ObjectBinding<T> of(Animation<T> source) {
        return follow(source::value, listener -> {
            source.addListener(listener);
            return () -> source.removeListener(listener);
        });
    }

    private static <T> ObjectBinding<T> follow(Supplier<T> value, Function<Runnable, Subscription> subscribe) {
        return new ObjectBinding<>() {
            private final SourceLink link = new SourceLink(this, subscribe);

            @Override
            protected T computeValue() {
                return value.get();
            }

            @Override
            public void addListener(InvalidationListener listener) {
                super.addListener(listener);
                link.listenerAdded(this, listener);
            }

            @Override
            public void addListener(ChangeListener<? super T> listener) {
                super.addListener(listener);
                link.listenerAdded(this, listener);
            }

            @Override
            public void removeListener(InvalidationListener listener) {
                super.removeListener(listener);
                link.listenerRemoved(this, listener);
            }

            @Override
            public void removeListener(ChangeListener<? super T> listener) {
                super.removeListener(listener);
                link.listenerRemoved(this, listener);
            }

            @Override
            public void dispose() {
                link.close();
            }
        };
    }
}
