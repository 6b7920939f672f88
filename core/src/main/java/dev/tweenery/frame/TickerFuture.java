package dev.tweenery.frame;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionStage;

/**
 * The outcome of one run of a ticker or a controller: it completes, or it is cancelled.
 *
 * <p>An action never runs in the middle of a command or a tick. If the run ends as a frame advances, its actions run
 * after that frame's ticks and before it is painted; otherwise they run when the frame, or the call that ended the run,
 * is over. An action that throws is reported.
 */
public final class TickerFuture {
    private enum State {
        PENDING,
        COMPLETED,
        CANCELLED
    }

    private final FrameScheduler scheduler;
    private final List<Runnable> actions = new ArrayList<>(0);
    private State state = State.PENDING;

    TickerFuture(FrameScheduler scheduler) {
        this.scheduler = scheduler;
    }

    /** A future for a run that took no time. */
    public static TickerFuture completed(FrameScheduler scheduler) {
        TickerFuture future = new TickerFuture(scheduler);
        future.state = State.COMPLETED;
        return future;
    }

    /** Whether the run has ended, in either way. */
    public boolean isDone() {
        return state != State.PENDING;
    }

    /** Whether the run has completed. */
    public boolean isCompleted() {
        return state == State.COMPLETED;
    }

    /** Whether the run was cancelled. */
    public boolean isCancelled() {
        return state == State.CANCELLED;
    }

    /** Runs the action if the run completes, or has completed, and returns this future. */
    public TickerFuture whenComplete(Runnable action) {
        return when(State.COMPLETED, action);
    }

    /** Runs the action if the run is cancelled, or has been, and returns this future. */
    public TickerFuture whenCancelled(Runnable action) {
        return when(State.CANCELLED, action);
    }

    /** Runs the action when the run has ended in either way, and returns this future. */
    public TickerFuture whenCompleteOrCancel(Runnable action) {
        scheduler.checkThread();
        Objects.requireNonNull(action, "action");
        if (isDone()) {
            scheduler.continueWith(action);
        } else {
            actions.add(action);
        }
        return this;
    }

    /**
     * A stage that completes on the frame thread, with a {@link CancellationException} if the run is cancelled.
     * Cancelling the stage does not stop the run, and waiting for it on the frame thread would wait for ever.
     */
    public CompletionStage<Void> completion() {
        CompletableFuture<Void> stage = new CompletableFuture<>();
        whenComplete(() -> stage.complete(null)).whenCancelled(() -> stage.cancel(false));
        return stage;
    }

    @Override
    public String toString() {
        return "TickerFuture(" + state.name().toLowerCase(Locale.ROOT) + ")";
    }

    /** The caller holds the continuations back until it is ready for them. */
    void finish(boolean cancelled) {
        state = cancelled ? State.CANCELLED : State.COMPLETED;
        actions.forEach(scheduler::continueWith);
        actions.clear();
    }

    private TickerFuture when(State outcome, Runnable action) {
        Objects.requireNonNull(action, "action");
        return whenCompleteOrCancel(() -> {
            if (state == outcome) {
                action.run();
            }
        });
    }
}
