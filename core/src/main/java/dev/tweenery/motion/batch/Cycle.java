package dev.tweenery.motion.batch;

/** What a timed lane does with a rider at the end of a pass. */
public enum Cycle {
    /** Hands it back. */
    NONE,
    /** Starts the pass again. */
    REPEAT,
    /** Turns it round. */
    ALTERNATE
}
