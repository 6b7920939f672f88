package dev.tweenery.inspector.capture;

import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.motion.EndReason;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Something that animates, as the recorder reads it. */
sealed interface Watched permits WatchedOwner, WatchedTicker, WatchedScript {
    /** What it moves. */
    Object target();

    /** The fields of its {@code start} line that say what it is, what it moves and how. */
    Map<String, Object> describe();

    /** Where it is in this frame, if it has a value. */
    @Nullable
    Sample sample();

    /** Where it has come to rest, once it has finished. */
    double @Nullable [] restingValue();

    boolean isEndless();

    /** Why it is not moving, if it is {@code paused} or {@code waiting} to set off. */
    default @Nullable String idleness() {
        return null;
    }

    /** Whether it moves only when something else does, and so takes no frames of its own. */
    default boolean isPassive() {
        return false;
    }

    /** Whether setting its value may be what has interrupted it. */
    default boolean yieldsToWrites() {
        return target() instanceof Vertex;
    }

    /** Whether the view whose animator plays it is hidden. */
    default boolean isOnHiddenView() {
        return false;
    }

    default EndReason endReason() {
        return EndReason.CANCELLED;
    }

    @SuppressWarnings("ArrayRecordComponent") // It is only written out.
    record Sample(double[] value, double[] velocity) {
        Sample(double value, double velocity) {
            this(new double[] {value}, new double[] {velocity});
        }
    }
}
