package dev.tweenery.engine;

import java.util.ArrayDeque;
import java.util.Queue;
import java.util.concurrent.Executor;
import org.jspecify.annotations.Nullable;

/**
 * The end callbacks, timeline calls and actions of futures that wait to be called, in order.
 *
 * <p>They are called only where the engine is in the middle of nothing, so one may open a modal dialog, and frames and
 * other callbacks go on inside it. They run from a queue, so a chain of any length takes the stack of one link.
 */
final class Callbacks {
    // Callbacks may queue further ones. Past either of these the rest wait for a frame, so that a loop cannot hang.
    private static final int MOST_FOLLOWERS = 100_000;
    private static final int MOST_RUNS_IN_A_CHAIN = 16;

    private static final int BURST = 1024;

    private final Engine engine;
    private final Runnable afterEvent = this::afterEvent;

    private Queue<Callback> waiting = new ArrayDeque<>();
    private boolean held;

    /** How many runs have ended in the chain that led to the callback which is running. */
    private int depth;

    private boolean calling;
    private boolean watching;

    /** Whether the tasks that are running were handed on by callbacks, as with {@code invokeLater}. */
    private boolean handedOn;

    /** How many frames have left their callbacks for their toolkit to call. */
    private int promised;

    /** The clock that has stopped in mid-frame to call them. */
    private @Nullable Clock caller;

    Callbacks(Engine engine) {
        this.engine = engine;
    }

    boolean isEmpty() {
        return waiting.isEmpty();
    }

    /** Whether one of them is running, or a task that one has handed on. */
    boolean isCalling() {
        return calling || handedOn;
    }

    /** A task that is being posted, which counts as a callback if it comes from one. */
    Runnable handOn(Runnable task) {
        if (!engine.isOnThread() || !isCalling()) {
            return task;
        }
        return () -> {
            boolean was = handedOn;
            handedOn = true;
            try {
                task.run();
            } finally {
                handedOn = was;
            }
        };
    }

    /** The action of a future is not {@code ofRun}: as in Flutter, long chains of those run at once. */
    void add(Scope scope, Runnable action, boolean ofRun) {
        waiting.add(new Callback(scope, action, ofRun ? depth + 1 : depth));
    }

    /** Does some work, and holds the callbacks back until it is over. */
    void after(Runnable work) {
        boolean wasHeld = hold();
        try {
            work.run();
        } finally {
            release(wasHeld);
        }
    }

    /** With {@link #release}, which takes what this returns, it is {@link #after} with no lambda to link or allocate. */
    boolean hold() {
        boolean wasHeld = held;
        held = true;
        return wasHeld;
    }

    void release(boolean wasHeld) {
        held = wasHeld;
        engine.deliverIfIdle();
    }

    /** Says that {@link #deliverFor} is coming, at a moment that the toolkit chooses. */
    void promise() {
        promised++;
    }

    void deliverUnlessPromised() {
        if (promised == 0) {
            deliver();
        }
    }

    /** A frame calls them whatever else is under way, since it may be running inside one of them. */
    void deliverFor(Clock clock) {
        promised--;
        Clock outer = caller;
        boolean wasHeld = held;
        caller = clock;
        held = false;
        try {
            deliver();
        } finally {
            caller = outer;
            held = wasHeld;
        }
    }

    private void deliver() {
        if (held || waiting.isEmpty()) {
            return;
        }
        int count = waiting.size();
        boolean wasCalling = calling;
        Bracket bracket = null;
        try {
            int first = waiting.element().depth;
            for (int left = count + MOST_FOLLOWERS;
                    left > 0 && !waiting.isEmpty() && waiting.element().depth - first < MOST_RUNS_IN_A_CHAIN;
                    left--) {
                if (bracket == null
                        && engine.eventQueue != null
                        && waiting.element().scope.isReducedMotion()) {
                    bracket = new Bracket(engine.eventQueue);
                }
                call(waiting.remove());
            }
        } finally {
            held = false;
            calling = wasCalling;
            if (bracket != null) {
                bracket.close();
            }
        }
        if (!waiting.isEmpty()) {
            engine.requestAnyFrame(waiting.element().scope);
        } else if (count > BURST) {
            waiting = new ArrayDeque<>();
        }
    }

    private void call(Callback callback) {
        held = true;
        calling = true;
        depth = callback.depth;
        if (engine.eventQueue != null && !watching) {
            watching = true;
            engine.eventQueue.execute(afterEvent);
        }
        try {
            callback.action.run();
        } catch (Throwable error) {
            callback.scope.report(error);
        }
    }

    /** If this comes while a callback is still running, that has started an event loop, and may take minutes. */
    private void afterEvent() {
        watching = false;
        held = false;
        calling = false;
        if (caller != null) {
            caller.abandonFrame();
        }
    }

    /** Two marks in the toolkit's queue, between which lies what the callbacks have put there. */
    private final class Bracket {
        private final Executor queue;
        private boolean closed;

        Bracket(Executor queue) {
            this.queue = queue;
            // If it is still open, a callback is showing a dialog, whose events are the user's.
            queue.execute(() -> handedOn = closed);
        }

        void close() {
            closed = true;
            queue.execute(() -> handedOn = false);
        }
    }

    private record Callback(Scope scope, Runnable action, int depth) {}
}
