package dev.tweenery.frame;

/** What a {@link Ticker} calls on each frame. */
@FunctionalInterface
public interface TickerCallback {
    /** Takes the animation time that has passed since the ticker started. */
    void onTick(long elapsedNanos);
}
