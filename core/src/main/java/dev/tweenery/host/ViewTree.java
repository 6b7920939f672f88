package dev.tweenery.host;

import dev.tweenery.transition.Placement;
import org.jspecify.annotations.Nullable;

/**
 * What a {@link WindowGlides} needs to know of a toolkit's views.
 *
 * @param <V> the toolkit's type of view
 */
public interface ViewTree<V> {
    /** How a parent treats its children. */
    enum Kind {
        /** It lays them out, so that one which changes its size moves the others. */
        LAYOUT,
        /** It leaves them where they are put, at the sizes that they prefer. */
        GROUP,
        /** Their sizes are set from outside, as by a divider. */
        FRAME,
        /** It scrolls one child. */
        SCROLLER
    }

    /** A view's parent, or null. */
    @Nullable
    V parent(V view);

    /** How a view treats its children. */
    Kind kind(V parent);

    /** How many children a view has. */
    int childCount(V parent);

    /** One of them. */
    V child(V parent, int index);

    /** Whether a view is visible, leaving aside its ancestors. One with no parent must also be on the screen. */
    boolean isVisible(V view);

    /** Whether its parent's layout places a view. */
    boolean isManaged(V view);

    /** Whether a view is waiting to be laid out. */
    boolean needsLayout(V view);

    /** Gives a view's size, and its top left corner from its parent's. In a scroller that includes the scrolling. */
    void measure(V view, MutableRect into);

    /** Whether a scroller can scroll no further along an axis. */
    boolean isAtEnd(V scroller, boolean vertical);

    /** Lays a glide over a view, or with null takes it off. */
    void show(V view, @Nullable Placement glide);

    /**
     * Has a container draw its background and clip to another box than its own, or with null to its own again. The box's
     * corner is measured from the container's, and the children stay where they are.
     */
    void showBox(V container, @Nullable Placement box);
}
