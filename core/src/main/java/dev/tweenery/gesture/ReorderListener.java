package dev.tweenery.gesture;

/** Hears that the user has moved a row, by dragging it or with the keyboard. */
@FunctionalInterface
public interface ReorderListener {
    /**
     * The row that was at one index is now at another. To keep a list in step, call {@code list.add(to,
     * list.remove(from))}. It is called once for each drop, and not if the row ends where it began.
     */
    void moved(int from, int to);
}
