package dev.tweenery.frame.link;

import org.jspecify.annotations.Nullable;

/** What a ticker needs of its scheduler. */
public interface TickerLink {
    /** Starts to count from zero, or from where another has got to. */
    void start(@Nullable TickerLink predecessor);

    /** Takes note that the ticker has been muted or unmuted. */
    void refresh();

    /** Stops. */
    void stop();

    /** The time that had elapsed at the last frame. */
    long elapsedNanos();

    /** Stands for the clock that it counts on, or is null until it has begun to. */
    @Nullable
    Object countsOn();
}
