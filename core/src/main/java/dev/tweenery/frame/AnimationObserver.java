package dev.tweenery.frame;

/** Hears of the animations and frames of a scheduler, on its thread. It is for test kits, recorders and overlays. */
public interface AnimationObserver {
    /**
     * A run or a ticker has started. This is called from within the call that started it, and the animation's
     * {@code toString} says what it moves.
     */
    default void started(Object animation) {}

    /** A run or a ticker has ended, for whatever reason, or has left the window with its view. */
    default void ended(Object animation) {}

    /** A phase of a frame begins, and so the one before it is over. */
    default void entering(FramePhase phase) {}

    /** A frame is over. It {@code continues} if it has asked for the next to come without a pause. */
    default void frameEnded(boolean continues) {}

    /** The view has been hidden or shown. */
    default void visibilityChanged(boolean visible) {}
}
