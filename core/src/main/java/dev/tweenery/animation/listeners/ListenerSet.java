package dev.tweenery.animation.listeners;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Listeners in order of arrival, counted so that each addition needs its own removal.
 *
 * <p>A notification walks a snapshot, which is made once per change of membership and not once per frame.
 */
final class ListenerSet<L> {
    private final boolean callOnce;
    private final List<L> order = new ArrayList<>(0);
    private final Map<L, Integer> counts = new HashMap<>();
    private @Nullable List<L> snapshot;

    /** With {@code callOnce}, a listener added several times has only one place in a snapshot. */
    ListenerSet(boolean callOnce) {
        this.callOnce = callOnce;
    }

    boolean isEmpty() {
        return order.isEmpty();
    }

    void add(L listener) {
        if (counts.merge(Objects.requireNonNull(listener, "listener"), 1, Integer::sum) == 1 || !callOnce) {
            order.add(listener);
            snapshot = null;
        }
    }

    void remove(L listener) {
        Integer left = counts.computeIfPresent(listener, (unused, count) -> count == 1 ? null : count - 1);
        if ((left == null || !callOnce) && order.remove(listener)) {
            snapshot = null;
        }
    }

    void clear() {
        order.clear();
        counts.clear();
        snapshot = null;
    }

    List<L> snapshot() {
        if (snapshot == null) {
            snapshot = new ArrayList<>(order);
        }
        return snapshot;
    }

    /** Whether a listener taken from a snapshot has not been removed since. */
    @SuppressWarnings("ReferenceEquality") // The same snapshot means no change, which saves the look-up.
    boolean stillHas(L listener, List<L> takenFrom) {
        return takenFrom == snapshot || counts.containsKey(listener);
    }
}
