package dev.tweenery.animation.listeners;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Queue;

/**
 * Listeners in order of arrival, where each addition needs its own removal. Both take constant time.
 *
 * <p>A notification walks a snapshot. After a change that is filled again, or replaced if it is still being walked.
 */
final class ListenerSet<L> {
    private final boolean callOnce;

    /** The listener in each place. A place is only an identity. */
    private final Map<Object, L> order = new LinkedHashMap<>();

    /** For each listener, the place of each addition, oldest first. */
    private final Map<L, Queue<Object>> places = new HashMap<>();

    private List<L> snapshot = new ArrayList<>(0);
    private boolean stale;
    private boolean walked;

    /** With {@code callOnce}, a listener added several times has only one place. */
    ListenerSet(boolean callOnce) {
        this.callOnce = callOnce;
    }

    boolean isEmpty() {
        return order.isEmpty();
    }

    void add(L listener) {
        Queue<Object> own = places.computeIfAbsent(listener, unused -> new ArrayDeque<>(1));
        Object place = callOnce && !own.isEmpty() ? own.element() : new Object();
        own.add(place);
        if (order.putIfAbsent(place, listener) == null) {
            changed();
        }
    }

    void remove(L listener) {
        Queue<Object> own = places.get(listener);
        if (own == null) {
            return;
        }
        Object place = own.remove();
        if (own.isEmpty()) {
            places.remove(listener);
        }
        if (own.isEmpty() || !callOnce) {
            order.remove(place);
            changed();
        }
    }

    void clear() {
        order.clear();
        places.clear();
        changed();
    }

    /** The listeners now, in a list that stays as it is until {@link #release}. */
    List<L> snapshot() {
        if (stale) {
            stale = false;
            if (walked) {
                snapshot = new ArrayList<>(order.size());
            }
            for (L listener : order.values()) {
                snapshot.add(listener);
            }
        }
        walked = true;
        return snapshot;
    }

    /** Says that no snapshot is in use. One that is out of date lets go of its listeners. */
    void release() {
        walked = false;
        if (stale) {
            snapshot.clear();
        }
    }

    /** Whether a listener taken from a snapshot has not been removed since. */
    @SuppressWarnings("ReferenceEquality") // The same snapshot means no change, which saves the look-up.
    boolean stillHas(L listener, List<L> takenFrom) {
        return (takenFrom == snapshot && !stale) || places.containsKey(listener);
    }

    private void changed() {
        stale = true;
        if (!walked) {
            snapshot.clear();
        }
    }
}
