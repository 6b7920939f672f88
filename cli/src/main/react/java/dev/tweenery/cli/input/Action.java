package dev.tweenery.cli.input;

/** One line of an input script. Times are in nanoseconds. */
sealed interface Action permits Gesture, Typing {
    /** Stands for the time played so far, before an action has begun. */
    long UNPLAYED = -1;

    long start();

    long end();

    /** The first time after one that has been played at which something begins or stops. */
    long next(long played);

    /** Does what is due after one time, up to and including another. */
    void play(long played, long now, Controls controls);
}
