package dev.tweenery.lottie;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;

/** A list that keeps the elements it drops, and hands them out again as they were. */
final class Pool<T> {
    private final List<T> elements = new ArrayList<>();
    private final Supplier<T> maker;
    private int size;

    Pool(Supplier<T> maker) {
        this.maker = maker;
    }

    T add() {
        if (size == elements.size()) {
            elements.add(maker.get());
        }
        return elements.get(size++);
    }

    T get(int index) {
        return elements.get(index);
    }

    int size() {
        return size;
    }

    void cutTo(int newSize) {
        size = newSize;
    }
}
