package dev.tweenery.animation.listeners;

import dev.tweenery.animation.AnimationStatus;
import dev.tweenery.frame.ErrorHandler;
import java.util.ArrayDeque;
import java.util.Collections;
import java.util.List;
import java.util.Queue;
import java.util.function.Consumer;

/** Status listeners, and the changes that they have yet to hear of, in order. */
final class StatusListeners {
    private record Event(AnimationStatus status, List<Consumer<AnimationStatus>> audience) {}

    final ListenerSet<Consumer<AnimationStatus>> set = new ListenerSet<>(false);

    // The event being delivered is in fields, so that one which interrupts no other allocates nothing.
    private final Queue<Event> waiting = new ArrayDeque<>(0);
    private AnimationStatus status = AnimationStatus.DISMISSED;
    private List<Consumer<AnimationStatus>> audience = Collections.emptyList();
    private int told;

    /** Queues a change for those who listen now. */
    void post(AnimationStatus newStatus) {
        if (told < audience.size() || !waiting.isEmpty()) {
            waiting.add(new Event(newStatus, set.snapshot()));
        } else {
            begin(newStatus, set.snapshot());
        }
    }

    /** Takes one step through the events, and says whether there was one to take. */
    boolean callNext(ErrorHandler errors) {
        if (told == audience.size()) {
            Event next = waiting.poll();
            if (next == null) {
                begin(status, Collections.emptyList());
                return false;
            }
            begin(next.status(), next.audience());
        }
        Consumer<AnimationStatus> listener = audience.get(told++);
        if (set.stillHas(listener, audience)) {
            try {
                listener.accept(status);
            } catch (Throwable error) {
                errors.handle(error);
            }
        }
        return true;
    }

    /** Lets go of its snapshot, unless an event still needs it. */
    void release() {
        if (audience.isEmpty() && waiting.isEmpty()) {
            set.release();
        }
    }

    private void begin(AnimationStatus newStatus, List<Consumer<AnimationStatus>> newAudience) {
        status = newStatus;
        audience = newAudience;
        told = 0;
    }
}
