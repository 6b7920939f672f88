package dev.tweenery.examples.contract;

import dev.tweenery.Animator;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;

/**
 * One window of a toolkit, on a manual clock, as the contract sees it.
 *
 * @param <V> the toolkit's view
 */
interface Screen<V> {
    /** A view that is in no window. */
    V newView();

    /** A horizontal position that no layout sets. */
    DoubleProperty<? super V> x();

    Animator animatorOf(V view);

    Animator window();

    void add(V view);

    void remove(V view);

    boolean contains(V view);

    void setVisible(V view, boolean visible);

    void enter(V view, Effect effect, Motion motion);

    void exit(V view, Effect effect, Motion motion);

    void step(int millis);

    void close();
}
