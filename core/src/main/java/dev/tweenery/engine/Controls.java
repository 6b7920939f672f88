package dev.tweenery.engine;

import dev.tweenery.motion.EndReason;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What has been done to a run through its playback. Most runs are never touched, so they share the untouched state and
 * later one of the ended states, and stay small.
 */
final class Controls {
    /** The state that runs begin in. Like the ended ones, it is never changed. */
    static final Controls UNTOUCHED = new Controls(null);

    private static final Controls[] ENDED = new Controls[EndReason.values().length];

    static {
        EndReason[] reasons = EndReason.values();
        for (int i = 0; i < ENDED.length; i++) {
            ENDED[i] = new Controls(reasons[i]);
        }
    }

    final @Nullable EndReason reason;

    /** The run's own time at its anchor. */
    long base;

    /** How long it stands before it jumps under reduced motion, if that is longer than its delay. */
    long dwell;

    double speed = 1;
    boolean paused;

    /** Whether its time has gone on without its property being written. */
    boolean ahead;

    @Nullable
    List<Consumer<? super EndReason>> callbacks;

    @Nullable
    Throwable site;

    private Controls(@Nullable EndReason reason) {
        this.reason = reason;
    }

    @SuppressWarnings("EnumOrdinal") // The array was made from the same enum.
    static Controls ended(EndReason outcome) {
        return ENDED[outcome.ordinal()];
    }

    /** These once their run has ended. They keep only which way it was going. */
    Controls endedWith(EndReason outcome) {
        if (speed >= 0) {
            return ended(outcome);
        }
        Controls backwards = new Controls(outcome);
        backwards.speed = speed;
        return backwards;
    }

    /** These, in a form that one run may change. */
    Controls own() {
        return this == UNTOUCHED ? new Controls(null) : this;
    }

    /** How fast the run's time is passing. */
    double rate() {
        return paused ? 0 : speed;
    }
}
