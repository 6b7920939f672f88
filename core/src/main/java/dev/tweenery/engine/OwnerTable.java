package dev.tweenery.engine;

import java.lang.ref.WeakReference;
import java.util.Arrays;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Finds the owner of an object's property.
 *
 * <p>Owners lie in slots in order of arrival, and the hash chains are slot numbers. Chains of references would lead the
 * collector to copy the users' objects into hash order, in which a batch can write them only at the speed of memory.
 *
 * <p>Following a chain misses the cache, so it is the second resort. A slot keeps its hash when its owner has gone, and
 * objects are mostly animated in the same order as the last time, so the slot is mostly beside the one found before.
 */
final class OwnerTable {
    /** No slot, and the end of a chain. Slot 0 stays empty. */
    private static final int NONE = 0;

    /** Marks a hash that several slots have, so that none of them is taken for the only one. */
    private static final int SHARED = Integer.MIN_VALUE;

    private static final int SMALLEST = 8;

    /** Each is an owner, or a weak reference to one that the table must not keep. */
    private @Nullable Object[] entries = new Object[SMALLEST];

    /** For an empty slot, the frame in which its owner left. */
    private int[] releases = new int[SMALLEST];

    private int frame;
    private int[] hashes = new int[SMALLEST];
    private int[] next = new int[SMALLEST];
    private int[] chains = new int[2 * SMALLEST];
    private int used = 1;
    private int cursor;
    private int size;
    private int peak;

    @Nullable
    Owner find(Object target, String name) {
        return owner(locate(target, name));
    }

    void forEach(Consumer<Owner> action) {
        for (int slot = 1; slot < used; slot++) {
            Owner owner = owner(slot);
            if (owner != null) {
                action.accept(owner);
            }
        }
    }

    void nextFrame() {
        frame++;
    }

    boolean wasJustReleased(Object target, String name) {
        int slot = locate(target, name);
        return slot != NONE && releases[slot] == frame;
    }

    /** Adds an owner, and returns the one that it replaces, if any. */
    @Nullable
    Owner add(Owner owner, boolean weakly) {
        int slot = locate(owner.target, owner.property.name());
        if (slot == NONE) {
            slot = open(hash(owner.target, owner.property.name()));
        }
        Owner replaced = owner(slot);
        if (entries[slot] == null) {
            peak = Math.max(peak, ++size);
        }
        if (replaced != null) {
            replaced.slot = NONE;
        }
        entries[slot] = weakly ? new Weak(owner) : owner;
        owner.slot = slot;
        return replaced;
    }

    void remove(Owner owner) {
        int slot = owner.slot;
        if (slot != NONE) {
            owner.slot = NONE;
            cursor = slot;
            entries[slot] = null;
            releases[slot] = frame;
            size--;
        }
    }

    /** Gives back room that has not been needed since the last call; when idle, all that is not in use. */
    void trim(boolean idle) {
        int needed = Math.max(SMALLEST, idle ? size : peak);
        if (needed < entries.length / 8) {
            pack(2 * needed);
        }
        peak = size;
    }

    /** The slot of the owner of a property, or else an empty one that has its hash, or else none. */
    private int locate(Object target, String name) {
        int hash = hash(target, name);
        int slot = has(cursor, hash) ? cursor : has(cursor + 1, hash) ? cursor + 1 : cursor - 1;
        Owner there = has(slot, hash) ? owner(slot) : null;
        if (there == null ? !has(slot, hash) : !holds(there, target, name)) {
            slot = search(hash, target, name);
        }
        cursor = slot;
        return slot;
    }

    private boolean has(int slot, int hash) {
        return slot > NONE && slot < used && hashes[slot] == hash;
    }

    private int search(int hash, Object target, String name) {
        int empty = NONE;
        for (int slot = chains[hash & (chains.length - 1)]; slot != NONE; slot = next[slot]) {
            if ((hashes[slot] & ~SHARED) == hash) {
                Owner there = owner(slot);
                if (there == null) {
                    empty = slot;
                } else if (holds(there, target, name)) {
                    return slot;
                }
            }
        }
        return empty;
    }

    /** Takes a new slot into use. */
    private int open(int hash) {
        if (used == entries.length) {
            forgetCollected();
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
        releases[used] = frame - 1;
        next[used] = chains[chain];
        chains[chain] = used;
        return used++;
    }

    /** Forgets the empty slots. */
    private void pack(int capacity) {
        @Nullable Object[] oldEntries = entries;
        int[] oldHashes = hashes;
        if (capacity == entries.length) {
            Arrays.fill(chains, NONE);
        } else {
            entries = new Object[capacity];
            releases = new int[capacity];
            hashes = new int[capacity];
            next = new int[capacity];
            chains = new int[2 * Integer.highestOneBit(capacity)];
        }
        used = 1;
        for (int slot = 1; slot < oldEntries.length; slot++) {
            Object entry = oldEntries[slot];
            if (entry != null) {
                oldEntries[slot] = null;
                int moved = append(oldHashes[slot]);
                entries[moved] = entry;
                Owner owner = owner(moved);
                if (owner != null) {
                    owner.slot = moved;
                }
            }
        }
    }

    private @Nullable Owner owner(int slot) {
        Object entry = entries[slot];
        return entry instanceof Weak weak ? weak.get() : (Owner) entry;
    }

    private void forgetCollected() {
        for (int slot = 1; slot < used; slot++) {
            if (entries[slot] != null && owner(slot) == null) {
                entries[slot] = null;
                size--;
            }
        }
    }

    private static boolean holds(Owner owner, Object target, String name) {
        return owner.target == target && owner.property.name().equals(name);
    }

    static int hash(Object target, String name) {
        return (System.identityHashCode(target) + name.hashCode()) & ~SHARED;
    }

    private static final class Weak extends WeakReference<Owner> {
        Weak(Owner owner) {
            super(owner);
        }
    }
}
