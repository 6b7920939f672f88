package dev.tweenery.motion.run;

import dev.tweenery.motion.EndReason;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * What has been done to a run through its playback. Most runs are never touched, so they share {@link #UNTOUCHED} and
 * later one of the ended states, and stay small.
 */
final class Controls {
    static final Controls UNTOUCHED = new Controls(null);

    private static final Map<EndReason, Controls> ENDED =
            Arrays.stream(EndReason.values()).collect(Collectors.toMap(reason -> reason, Controls::new));

    final @Nullable EndReason reason;

    /** The run's own time at its anchor. */
    long base;

    double speed = 1;
    boolean paused;

    @Nullable
    List<Consumer<? super EndReason>> callbacks;

    @Nullable
    Runnable beforeSeek;

    Controls(@Nullable EndReason reason) {
        this.reason = reason;
    }

    static Controls ended(EndReason reason) {
        return Objects.requireNonNull(ENDED.get(reason));
    }

    /** How fast the run's time is passing. */
    double rate() {
        return paused ? 0 : speed;
    }
}
