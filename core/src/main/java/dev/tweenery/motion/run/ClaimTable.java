package dev.tweenery.motion.run;

import dev.tweenery.motion.Property;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Finds the claim on an object's property.
 *
 * <p>Claims lie in slots in order of arrival, and the hash chains are slot numbers. Chains of references would lead the
 * collector to copy the users' objects into hash order, in which a lane can write them only at the speed of memory.
 *
 * <p>Following a chain misses the cache, so it is the second resort. A slot keeps its hash when its claim has gone, and
 * objects are mostly animated in the same order as the last time, so the slot is mostly beside the one found before.
 */
final class ClaimTable {
    /** No slot, and the end of a chain. Slot 0 stays empty. */
    private static final int NONE = 0;

    /** Marks a hash that several slots have, so that none of them is taken for the only one. */
    private static final int SHARED = Integer.MIN_VALUE;

    private static final int SMALLEST = 8;

    private @Nullable Claim[] claims = new Claim[SMALLEST];
    private int[] hashes = new int[SMALLEST];
    private int[] next = new int[SMALLEST];
    private int[] chains = new int[2 * SMALLEST];
    private int used = 1;
    private int cursor;
    private int size;
    private int peak;

    @Nullable
    Claim find(Object target, Property<?, ?> property) {
        return claims[locate(target, property)];
    }

    /** Adds a claim, and returns the one that it replaces, if any. */
    @Nullable
    Claim add(Claim claim) {
        int slot = locate(claim.target, claim.property);
        if (slot == NONE) {
            slot = open(hash(claim.target, claim.property));
        }
        Claim replaced = claims[slot];
        claims[slot] = claim;
        if (replaced == null) {
            peak = Math.max(peak, ++size);
        }
        return replaced;
    }

    void remove(Claim claim) {
        int slot = locate(claim.target, claim.property);
        if (claims[slot] == claim) {
            claims[slot] = null;
            size--;
        }
    }

    boolean isEmpty() {
        return size == 0;
    }

    boolean anyEndless(Predicate<Object> targets) {
        for (Claim claim : claims) {
            if (claim != null && targets.test(claim.target) && claim.isEndless()) {
                return true;
            }
        }
        return false;
    }

    /** A copy, so that the caller may end them. */
    List<Claim> matching(Predicate<Claim> test) {
        List<Claim> found = new ArrayList<>();
        for (Claim claim : claims) {
            if (claim != null && test.test(claim)) {
                found.add(claim);
            }
        }
        return found;
    }

    /** Gives back room that has not been needed since the last call; when idle, all that is not in use. */
    void trim(boolean idle) {
        int needed = Math.max(SMALLEST, idle ? size : peak);
        if (needed < claims.length / 8) {
            pack(2 * needed);
        }
        peak = size;
    }

    /** The slot of the claim on a property, or else an empty one that has its hash, or else none. */
    private int locate(Object target, Property<?, ?> property) {
        int hash = hash(target, property);
        int slot = has(cursor, hash) ? cursor : has(cursor + 1, hash) ? cursor + 1 : cursor - 1;
        if (!has(slot, hash) || (claims[slot] != null && !holds(claims[slot], target, property))) {
            slot = search(hash, target, property);
        }
        cursor = slot;
        return slot;
    }

    private boolean has(int slot, int hash) {
        return slot > NONE && slot < used && hashes[slot] == hash;
    }

    private int search(int hash, Object target, Property<?, ?> property) {
        int empty = NONE;
        for (int slot = chains[hash & (chains.length - 1)]; slot != NONE; slot = next[slot]) {
            if ((hashes[slot] & ~SHARED) == hash) {
                if (claims[slot] == null) {
                    empty = slot;
                } else if (holds(claims[slot], target, property)) {
                    return slot;
                }
            }
        }
        return empty;
    }

    /** Takes a new slot into use. */
    private int open(int hash) {
        if (used == claims.length) {
            pack(size < used - used / 4 ? used : used + used / 2);
        }
        int mark = 0;
        for (int slot = chains[hash & (chains.length - 1)]; slot != NONE; slot = next[slot]) {
            if ((hashes[slot] & ~SHARED) == hash) {
                hashes[slot] |= SHARED;
                mark = SHARED;
            }
        }
        return append(hash | mark);
    }

    private int append(int hash) {
        int chain = hash & (chains.length - 1);
        hashes[used] = hash;
        next[used] = chains[chain];
        chains[chain] = used;
        return used++;
    }

    /** Forgets the empty slots. */
    private void pack(int capacity) {
        @Nullable Claim[] oldClaims = claims;
        int[] oldHashes = hashes;
        if (capacity == claims.length) {
            Arrays.fill(chains, NONE);
        } else {
            claims = new Claim[capacity];
            hashes = new int[capacity];
            next = new int[capacity];
            chains = new int[2 * Integer.highestOneBit(capacity)];
        }
        used = 1;
        for (int slot = 1; slot < oldClaims.length; slot++) {
            Claim claim = oldClaims[slot];
            if (claim != null) {
                oldClaims[slot] = null;
                claims[append(oldHashes[slot])] = claim;
            }
        }
    }

    private static boolean holds(Claim claim, Object target, Property<?, ?> property) {
        return claim.target == target && claim.property.name().equals(property.name());
    }

    private static int hash(Object target, Property<?, ?> property) {
        return (System.identityHashCode(target) + property.name().hashCode()) & ~SHARED;
    }
}
