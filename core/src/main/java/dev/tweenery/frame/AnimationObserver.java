package dev.tweenery.frame;

/** Hears of every animation on a scheduler, for test kits and recorders. */
public interface AnimationObserver {
    /**
     * A run or a ticker has started. This is called from within the call that started it, and the animation's
     * {@code toString} says what it moves.
     */
    void started(Object animation);

    /** A run or a ticker has ended, for whatever reason. */
    void ended(Object animation);
}
