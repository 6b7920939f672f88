package dev.tweenery.animation.listeners;

import dev.tweenery.animation.Animation;
import dev.tweenery.animation.AnimationStatus;
import dev.tweenery.frame.ErrorHandler;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * The value and status listeners of one animation, with the rules that {@link Animation} states.
 *
 * <p>A change made by a listener is announced within that listener's call, as in Flutter, but only to a fixed depth.
 * Deeper ones wait for the call to return, which bounds the stack.
 */
public final class Listeners {
    private static final int MAX_DEPTH = 8;

    /** Listeners that have caused this many notifications in a row will never stop, so they are cut off. */
    private static final int MAX_CASCADE = 1_000_000;

    private final ErrorHandler errors;
    private final Runnable onFirst;
    private final Runnable onLast;

    private int depth;
    private int cascade;
    private int waitingValues;

    // Most animations have one value listener and no other. The sets are made only when there are more, since a frame
    // of many controllers spends most of its time waiting for memory.
    private @Nullable Runnable only;
    private @Nullable ListenerSet<Runnable> values;
    private @Nullable StatusListeners statuses;

    /** Creates the lists for an animation that need not know whether it is observed. */
    public Listeners(ErrorHandler errors) {
        this(errors, () -> {}, () -> {});
    }

    /**
     * Creates the lists for an animation that follows its source only while it is observed.
     *
     * @param errors takes what listeners throw
     * @param onFirst runs before the first listener of either kind is added
     * @param onLast runs after the last one has been removed
     */
    public Listeners(ErrorHandler errors, Runnable onFirst, Runnable onLast) {
        this.errors = errors;
        this.onFirst = onFirst;
        this.onLast = onLast;
    }

    /** Whether there is no listener of either kind. */
    public boolean isEmpty() {
        return !hasValueListeners() && (statuses == null || statuses.set.isEmpty());
    }

    /** Adds a value listener. */
    public void addListener(Runnable listener) {
        beforeAdding(listener);
        if (values == null && only == null) {
            only = listener;
            return;
        }
        if (values == null) {
            values = new ListenerSet<>(true);
            values.add(Objects.requireNonNull(only));
            only = null;
        }
        values.add(listener);
    }

    /** Removes a value listener, if it is there. */
    public void removeListener(Runnable listener) {
        if (only != null && only.equals(listener)) {
            only = null;
            afterRemoving();
        } else if (values != null && !values.isEmpty()) {
            values.remove(listener);
            afterRemoving();
        }
    }

    /** Adds a status listener. */
    public void addStatusListener(Consumer<AnimationStatus> listener) {
        beforeAdding(listener);
        if (statuses == null) {
            statuses = new StatusListeners();
        }
        statuses.set.add(listener);
    }

    /** Removes a status listener, if it is there. */
    public void removeStatusListener(Consumer<AnimationStatus> listener) {
        if (statuses != null && !statuses.set.isEmpty()) {
            statuses.set.remove(listener);
            afterRemoving();
        }
    }

    /** Removes every listener. */
    public void clear() {
        if (isEmpty()) {
            return;
        }
        only = null;
        if (values != null) {
            values.clear();
        }
        if (statuses != null) {
            statuses.set.clear();
        }
        onLast.run();
    }

    /** Calls the value listeners. */
    public void notifyListeners() {
        if (hasValueListeners() && admit()) {
            waitingValues++;
            deliver(false);
        }
    }

    /** Calls the status listeners. Any who have yet to hear of an earlier status hear of that first. */
    public void notifyStatusListeners(AnimationStatus newStatus) {
        if (statuses != null && !statuses.set.isEmpty() && admit()) {
            statuses.post(newStatus);
            deliver(true);
        }
    }

    private boolean hasValueListeners() {
        return only != null || (values != null && !values.isEmpty());
    }

    private void beforeAdding(Object listener) {
        Objects.requireNonNull(listener, "listener");
        if (isEmpty()) {
            onFirst.run();
        }
    }

    private void afterRemoving() {
        if (isEmpty()) {
            onLast.run();
        }
    }

    private boolean admit() {
        if (depth == 0) {
            cascade = 0;
        }
        if (cascade < MAX_CASCADE) {
            cascade++;
            return true;
        }
        if (cascade == MAX_CASCADE) {
            cascade++;
            errors.handle(new IllegalStateException("listeners changed their own animation " + MAX_CASCADE
                    + " times in a row and were cut off; look for one that restarts a run of no duration,"
                    + " or that sets the value on every call"));
        }
        return false;
    }

    private void deliver(boolean statusToo) {
        if (depth == MAX_DEPTH) {
            return;
        }
        depth++;
        try {
            // The deepest call also takes on whatever its listeners had to leave waiting.
            boolean takesStatuses = statusToo || depth == MAX_DEPTH;
            do {
                while (waitingValues > 0) {
                    waitingValues--;
                    callValueListeners();
                }
            } while (takesStatuses && statuses != null && statuses.callNext(errors));
        } finally {
            depth--;
            if (depth == 0 && values != null) {
                values.release();
            }
            if (depth == 0 && statuses != null) {
                statuses.release();
            }
        }
    }

    private void callValueListeners() {
        if (only != null) {
            call(only);
        } else if (values != null) {
            List<Runnable> snapshot = values.snapshot();
            for (int i = 0; i < snapshot.size(); i++) {
                if (values.stillHas(snapshot.get(i), snapshot)) {
                    call(snapshot.get(i));
                }
            }
        }
    }

    private void call(Runnable listener) {
        try {
            listener.run();
        } catch (Throwable error) {
            errors.handle(error);
        }
    }
}
