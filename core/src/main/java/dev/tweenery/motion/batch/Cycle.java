package dev.tweenery.motion.batch;

/** What a timed batch does with an entry at the end of a pass. */
public enum Cycle {
    /** Hands it back. */
    NONE(0),
    /** Starts the pass again. */
    REPEAT(1),
    /** Turns it round. */
    ALTERNATE(2);

    /** What a batch stores, since a reference would be larger and cost a barrier. */
    final byte code;

    Cycle(int code) {
        this.code = (byte) code;
    }
}
