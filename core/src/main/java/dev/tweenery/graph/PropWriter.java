package dev.tweenery.graph;

import java.util.function.ObjDoubleConsumer;
import java.util.function.ObjIntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * Writes props to views by name. Only {@link #set} is needed. A writer that also hands out primitive setters is asked
 * for each once, after the first {@code set}, and frames then go through those and allocate nothing.
 *
 * @param <V> the type of view
 */
@FunctionalInterface
public interface PropWriter<V> {
    /**
     * Writes one prop whole.
     *
     * @param value a {@link Double}, an ARGB {@link Integer}, a {@link String}, a list of {@link TransformStep}, or a tree
     *     of lists and maps
     */
    void set(V view, String name, Object value);

    /** A setter for a numeric prop, or null to be given it through {@link #set}. */
    default @Nullable ObjDoubleConsumer<V> numberSetter(V view, String name) {
        return null;
    }

    /** A setter for a colour prop, or null to be given it through {@link #set}. */
    default @Nullable ObjIntConsumer<V> colorSetter(V view, String name) {
        return null;
    }

    /** A setter for the amount of one step of the prop named "transform", or null to be given the whole list. */
    default @Nullable ObjDoubleConsumer<V> transformSetter(V view, int index, String operation) {
        return null;
    }
}
