package dev.tweenery.engine;

import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.Map;

/** The properties that reduced motion has made jump in the last second. It keeps hashes, and so holds no object. */
final class RecentJumps {
    private static final long MEMORY = 1_000_000_000;

    /** Oldest first. */
    private final Map<Integer, Long> times = new LinkedHashMap<>();

    void add(Owner owner, long now) {
        Iterator<Long> oldest = times.values().iterator();
        while (oldest.hasNext() && now - oldest.next() > MEMORY) {
            oldest.remove();
        }
        times.remove(key(owner));
        times.put(key(owner), now);
    }

    boolean contains(Owner owner, long now) {
        Long time = times.get(key(owner));
        return time != null && now - time <= MEMORY;
    }

    private static int key(Owner owner) {
        return OwnerTable.hash(owner.target, owner.property.name());
    }
}
