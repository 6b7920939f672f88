package dev.tweenery.motion;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;
import java.util.function.Consumer;

/**
 * Controls one run. Once the run has ended, the controls do nothing, so an old playback cannot disturb a newer run.
 *
 * <p>It belongs to its animator's thread.
 */
public interface Playback {
    /** Holds the run where it is. A paused run asks for no frames. */
    void pause();

    /** Lets a paused run go on from the next frame. */
    void resume();

    /** Whether the run is paused. */
    boolean isPaused();

    /** Moves to a time since the start, delay and repeats included, and shows it at once. */
    void seek(Duration time);

    /** Sets how fast the run's time passes: 1 is normal. Below 0 it plays backwards, and finishes at its start. */
    void setSpeed(double speed);

    /** Jumps to the end, and ends the run as {@link EndReason#FINISHED}. An endless run jumps to its target. */
    void finish();

    /** Leaves the value where it is, and ends the run as {@link EndReason#CANCELLED}. */
    void cancel();

    /** Why the run ended, or empty if it has not. */
    Optional<EndReason> endReason();

    /**
     * Calls back once when the run ends, or now if it has ended. During a frame the call waits until all values are
     * written.
     *
     * @return this playback
     */
    Playback onEnd(Consumer<? super EndReason> callback);

    /** A stage that completes, on the animator's thread, with the reason that the run ended. It never fails. */
    default CompletionStage<EndReason> completion() {
        CompletableFuture<EndReason> future = new CompletableFuture<>();
        onEnd(future::complete);
        return future;
    }
}
