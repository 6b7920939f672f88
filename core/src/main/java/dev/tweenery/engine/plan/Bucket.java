package dev.tweenery.engine.plan;

import java.util.Arrays;

/** Entries that do not depend on each other, in parallel arrays with no gaps; subclasses add columns. */
abstract class Bucket {
    Entry[] entries = {};
    int size;

    /** Does the work of every entry. */
    abstract void run();

    final int append(Entry entry) {
        if (size == entries.length) {
            resize(Math.max(1, 2 * size));
        }
        entry.enter(this, size);
        entries[size] = entry;
        return size++;
    }

    /** Frees a place by moving the last entry into it. */
    void remove(int position) {
        int last = --size;
        move(last, position);
        entries[last] = null;
    }

    void move(int from, int to) {
        entries[to] = entries[from];
        entries[to].position = to;
    }

    void resize(int capacity) {
        entries = Arrays.copyOf(entries, capacity);
    }
}
