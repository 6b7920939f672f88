package android.util;

import java.util.Arrays;

/** Stands in for the platform's sorted map, with the same order of iteration and the same costs. */
public class SparseArray<E> {
    private int[] keys = new int[16];
    private Object[] items = new Object[16];
    private int size;

    /** Creates an empty map. */
    public SparseArray() {}

    /** How many items there are. */
    public int size() {
        return size;
    }

    /** The item at a place in the order of the keys. */
    @SuppressWarnings("unchecked") // Only put() stores items.
    public E valueAt(int index) {
        return (E) items[index];
    }

    /** The item under a key, or null. */
    public E get(int key) {
        int index = find(key);
        return index < 0 ? null : valueAt(index);
    }

    /** Stores an item. */
    public void put(int key, E item) {
        int index = find(key);
        if (index < 0) {
            index = ~index;
            if (size == keys.length) {
                keys = Arrays.copyOf(keys, 2 * size);
                items = Arrays.copyOf(items, 2 * size);
            }
            shift(index, index + 1);
            keys[index] = key;
        }
        items[index] = item;
    }

    /** Removes the item under a key, if there is one. */
    public void remove(int key) {
        int index = find(key);
        if (index >= 0) {
            removeAt(index);
        }
    }

    /** Removes the item at a place. */
    public void removeAt(int index) {
        shift(index + 1, index);
        items[size] = null;
    }

    /** Removes every item. */
    public void clear() {
        Arrays.fill(items, 0, size, null);
        size = 0;
    }

    private int find(int key) {
        return Arrays.binarySearch(keys, 0, size, key);
    }

    private void shift(int from, int to) {
        System.arraycopy(keys, from, keys, to, size - from);
        System.arraycopy(items, from, items, to, size - from);
        size += to - from;
    }
}
