package dev.tweenery.examples.contract;

import dev.tweenery.Animator;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;
import java.time.Duration;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/**
 * One window of a toolkit, on a manual clock, as the contract sees it.
 *
 * @param <V> the toolkit's view
 */
record Screen<V>(Views<V> views, Root<V> root, Animator window, Consumer<Duration> step, Runnable close) {
    /**
     * The toolkit's views.
     *
     * @param create makes one that is in no window
     * @param x a horizontal position that no layout sets
     */
    record Views<V>(
            Supplier<V> create,
            DoubleProperty<? super V> x,
            Function<V, Animator> animatorOf,
            BiConsumer<V, Boolean> setVisible) {}

    /** The window's one container. */
    record Root<V>(
            Consumer<V> add, Consumer<V> remove, Predicate<V> contains, Transition<V> enter, Transition<V> exit) {}

    /** An entrance or an exit. */
    interface Transition<V> {
        void play(V view, Effect effect, Motion motion);
    }

    void step(int millis) {
        step.accept(Duration.ofMillis(millis));
    }

    boolean contains(V view) {
        return root.contains.test(view);
    }
}
