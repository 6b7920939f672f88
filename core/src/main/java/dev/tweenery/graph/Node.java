package dev.tweenery.graph;

import dev.tweenery.frame.Subscription;
import dev.tweenery.motion.Property;
import java.util.function.Consumer;

/**
 * A value in the graph of a toolkit's thread, or of a stand-alone animator.
 *
 * <p>A derived node is tied to its inputs only while a binding or a listener observes it, so one that is no longer used
 * needs no disposal. Close the subscription instead.
 *
 * @param <T> the type of value
 */
public interface Node<T> {
    /** The value, up to date with every input. */
    T value();

    /** Gives the value to a setter now, and in the write phase of every frame in which it has changed. */
    Subscription bind(Consumer<? super T> setter);

    /**
     * Writes the value to a property now, and in the write phase of every frame in which it has changed. The binding
     * takes the property over. A run or a drag suspends it, until this node's first change after that is over.
     */
    <U> Subscription bind(U target, Property<? super U, T> property);

    /** Calls back in each frame in which an update reaches this node, after all properties are written. */
    Subscription onChange(Runnable listener);
}
