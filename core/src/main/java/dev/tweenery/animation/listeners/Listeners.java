package dev.tweenery.animation.listeners;

import dev.tweenery.animation.Animation;
import dev.tweenery.animation.AnimationStatus;
import dev.tweenery.frame.ErrorHandler;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.function.Consumer;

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

    private record StatusEvent(AnimationStatus status, List<Consumer<AnimationStatus>> audience) {}

    private final ListenerSet<Runnable> values = new ListenerSet<>(true);
    private final ListenerSet<Consumer<AnimationStatus>> statuses = new ListenerSet<>(false);
    private final ErrorHandler errors;
    private final Runnable onFirst;
    private final Runnable onLast;

    private int depth;
    private int cascade;
    private int waitingValues;

    // The status event being delivered is in fields, so that one which interrupts no other allocates nothing.
    private final Queue<StatusEvent> waitingStatuses = new ArrayDeque<>(0);
    private AnimationStatus status = AnimationStatus.DISMISSED;
    private List<Consumer<AnimationStatus>> audience = Collections.emptyList();
    private int told;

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
        return values.isEmpty() && statuses.isEmpty();
    }

    /** Adds a value listener. */
    public void addListener(Runnable listener) {
        add(values, listener);
    }

    /** Removes a value listener, if it is there. */
    public void removeListener(Runnable listener) {
        remove(values, listener);
    }

    /** Adds a status listener. */
    public void addStatusListener(Consumer<AnimationStatus> listener) {
        add(statuses, listener);
    }

    /** Removes a status listener, if it is there. */
    public void removeStatusListener(Consumer<AnimationStatus> listener) {
        remove(statuses, listener);
    }

    /** Removes every listener. */
    public void clear() {
        if (!isEmpty()) {
            values.clear();
            statuses.clear();
            onLast.run();
        }
    }

    /** Calls the value listeners. */
    public void notifyListeners() {
        if (!values.isEmpty() && admit()) {
            waitingValues++;
            deliver(false);
        }
    }

    /** Calls the status listeners. Any who have yet to hear of an earlier status hear of that first. */
    public void notifyStatusListeners(AnimationStatus newStatus) {
        if (statuses.isEmpty() || !admit()) {
            return;
        }
        if (told < audience.size() || !waitingStatuses.isEmpty()) {
            waitingStatuses.add(new StatusEvent(newStatus, statuses.snapshot()));
        } else {
            begin(newStatus, statuses.snapshot());
        }
        deliver(true);
    }

    private <L> void add(ListenerSet<L> set, L listener) {
        Objects.requireNonNull(listener, "listener");
        if (isEmpty()) {
            onFirst.run();
        }
        set.add(listener);
    }

    private <L> void remove(ListenerSet<L> set, L listener) {
        if (!set.isEmpty()) {
            set.remove(listener);
            if (isEmpty()) {
                onLast.run();
            }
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
            } while (takesStatuses && callNextStatusListener());
        } finally {
            depth--;
            if (depth == 0 && audience.isEmpty() && waitingStatuses.isEmpty()) {
                values.release();
                statuses.release();
            }
        }
    }

    private void callValueListeners() {
        List<Runnable> snapshot = values.snapshot();
        for (int i = 0; i < snapshot.size(); i++) {
            Runnable listener = snapshot.get(i);
            if (values.stillHas(listener, snapshot)) {
                try {
                    listener.run();
                } catch (Throwable error) {
                    errors.handle(error);
                }
            }
        }
    }

    /** Takes one step through the status events, and says whether there was one to take. */
    private boolean callNextStatusListener() {
        if (told == audience.size()) {
            StatusEvent next = waitingStatuses.poll();
            if (next == null) {
                begin(status, Collections.emptyList());
                return false;
            }
            begin(next.status(), next.audience());
        }
        Consumer<AnimationStatus> listener = audience.get(told++);
        if (statuses.stillHas(listener, audience)) {
            try {
                listener.accept(status);
            } catch (Throwable error) {
                errors.handle(error);
            }
        }
        return true;
    }

    private void begin(AnimationStatus newStatus, List<Consumer<AnimationStatus>> newAudience) {
        status = newStatus;
        audience = newAudience;
        told = 0;
    }
}
