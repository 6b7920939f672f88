package dev.tweenery.motion.run;

import dev.tweenery.motion.EndReason;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * What has been done to a run through its playback, and the engine that it is done in. Most runs are never touched, so
 * they share their engine's untouched state and later one of its ended states, and stay small.
 */
final class Controls {
    final Engine engine;
    final @Nullable EndReason reason;

    /** The engine's shared states: one for each reason, and last the untouched one. */
    private final Controls[] shared;

    /** The run's own time at its anchor. */
    long base;

    double speed = 1;
    boolean paused;

    @Nullable
    List<Consumer<? super EndReason>> callbacks;

    @Nullable
    Runnable beforeSeek;

    private Controls(Engine engine, @Nullable EndReason reason, Controls[] shared) {
        this.engine = engine;
        this.reason = reason;
        this.shared = shared;
    }

    /** The state that an engine's runs begin in. */
    static Controls untouched(Engine engine) {
        EndReason[] reasons = EndReason.values();
        Controls[] shared = new Controls[reasons.length + 1];
        Arrays.setAll(shared, i -> new Controls(engine, i < reasons.length ? reasons[i] : null, shared));
        return shared[reasons.length];
    }

    boolean isUntouched() {
        return this == shared[shared.length - 1];
    }

    /** These, in a form that one run may change. */
    Controls own() {
        return isUntouched() ? new Controls(engine, null, shared) : this;
    }

    @SuppressWarnings("EnumOrdinal") // The array was made from the same enum.
    Controls ended(EndReason outcome) {
        return shared[outcome.ordinal()];
    }

    /** How fast the run's time is passing. */
    double rate() {
        return paused ? 0 : speed;
    }
}
