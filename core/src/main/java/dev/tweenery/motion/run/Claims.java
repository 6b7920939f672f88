package dev.tweenery.motion.run;

import dev.tweenery.motion.Property;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Finds the claim on an object's property. The claims are the table's own links, so an entry costs no allocation. */
final class Claims {
    private static final int SMALLEST = 16;

    private @Nullable Claim[] buckets = new Claim[SMALLEST];
    private int size;
    private int peak;

    /** How many claims have ever been added. */
    long added;

    @Nullable
    Claim find(Object target, Property<?, ?> property) {
        String name = property.name();
        Claim claim = buckets[bucket(target, property)];
        while (claim != null
                && !(claim.target == target && claim.property.name().equals(name))) {
            claim = claim.next;
        }
        return claim;
    }

    void add(Claim claim) {
        if (2 * size == buckets.length) {
            resize(4 * size);
        }
        link(claim);
        added++;
        peak = Math.max(peak, ++size);
    }

    void remove(Claim claim) {
        int bucket = bucket(claim.target, claim.property);
        Claim before = null;
        for (Claim other = buckets[bucket]; other != null; before = other, other = other.next) {
            if (other == claim) {
                if (before == null) {
                    buckets[bucket] = claim.next;
                } else {
                    before.next = claim.next;
                }
                claim.next = null;
                size--;
                return;
            }
        }
    }

    boolean isEmpty() {
        return size == 0;
    }

    boolean anyEndless(Predicate<Object> targets) {
        for (Claim first : buckets) {
            for (Claim claim = first; claim != null; claim = claim.next) {
                if (targets.test(claim.target) && claim.isEndless()) {
                    return true;
                }
            }
        }
        return false;
    }

    /** A copy, so that the caller may end them. */
    List<Claim> matching(Predicate<Claim> test) {
        List<Claim> found = new ArrayList<>();
        for (Claim first : buckets) {
            for (Claim claim = first; claim != null; claim = claim.next) {
                if (test.test(claim)) {
                    found.add(claim);
                }
            }
        }
        return found;
    }

    /** Gives back room that has not been needed since the last call; when idle, all that is not in use. */
    void trim(boolean idle) {
        int needed = Math.max(SMALLEST, idle ? size : peak);
        if (needed < buckets.length / 16) {
            resize(4 * Integer.highestOneBit(needed));
        }
        peak = size;
    }

    private void resize(int capacity) {
        @Nullable Claim[] old = buckets;
        buckets = new Claim[capacity];
        for (Claim first : old) {
            Claim claim = first;
            while (claim != null) {
                Claim following = claim.next;
                link(claim);
                claim = following;
            }
        }
    }

    private void link(Claim claim) {
        int bucket = bucket(claim.target, claim.property);
        claim.next = buckets[bucket];
        buckets[bucket] = claim;
    }

    private int bucket(Object target, Property<?, ?> property) {
        return (System.identityHashCode(target) + property.name().hashCode()) & (buckets.length - 1);
    }
}
