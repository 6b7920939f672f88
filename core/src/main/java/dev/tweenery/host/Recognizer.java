package dev.tweenery.host;

import dev.tweenery.geometry.Point;
import org.jspecify.annotations.Nullable;

/**
 * Something that may take a gesture in a {@link GestureArena}. The points that it is given are in its own space. One of
 * the toolkit's scrollers only needs to say which ways it goes.
 */
public interface Recognizer {
    /** Where a point of the screen is in its space now, or null if that is scaled to nothing. */
    @Nullable
    Point locate(double x, double y);

    /** Whether it goes along the x of its space. */
    boolean isHorizontal();

    /** Whether it goes along the y of its space. */
    boolean isVertical();

    /** How far the pointer may stray and still click. */
    default double slop() {
        return 4;
    }

    /** For how long the pointer must have been down before it is preferred to another that goes the same way. */
    default long holdNanos() {
        return 0;
    }

    /** The pointer went down. Says whether it has caught something, and so takes the gesture at once. */
    default boolean press(Point at, long nanos) {
        return false;
    }

    /** The pointer moved, and the gesture is this one's. Says whether it is dragging. */
    default boolean move(Point to, long nanos) {
        return false;
    }

    /** Its space has moved under the pointer. */
    default void relocate(Point to) {}

    /** The pointer went up. */
    default void release(Point at, long nanos) {}

    /** The gesture has gone to another, or has been abandoned. */
    default void cancel() {}
}
