package dev.tweenery.react.gdx.paint;

import dev.tweenery.react.paint.Bounds;
import dev.tweenery.react.paint.Plane;

/** Whole pixels of the window, counted from its bottom left. */
final class Area {
    private static final int FAR = 1 << 24;

    private final Bounds placed = new Bounds();

    int left;
    int bottom;
    int right;
    int top;

    int width() {
        return Math.max(0, right - left);
    }

    int height() {
        return Math.max(0, top - bottom);
    }

    boolean isEmpty() {
        return right <= left || top <= bottom;
    }

    Area set(int x, int y, int width, int height) {
        left = x;
        bottom = y;
        right = x + width;
        top = y + height;
        return this;
    }

    Area set(Area other) {
        return set(other.left, other.bottom, other.right - other.left, other.top - other.bottom);
    }

    Area clear() {
        return set(FAR, FAR, -2 * FAR, -2 * FAR);
    }

    Area keepWithin(Area other) {
        left = Math.max(left, other.left);
        bottom = Math.max(bottom, other.bottom);
        right = Math.min(right, other.right);
        top = Math.min(top, other.top);
        return this;
    }

    boolean contains(Area other) {
        return left <= other.left && bottom <= other.bottom && right >= other.right && top >= other.top;
    }

    boolean contains(Bounds placed) {
        return left <= placed.left() && bottom <= placed.top() && right >= placed.right() && top >= placed.bottom();
    }

    /** Becomes the pixels around a rectangle of a plane. */
    Area set(Plane plane, Bounds bounds) {
        placed.set(plane, bounds).roundOut();
        return set((int) placed.left(), (int) placed.top(), (int) placed.width(), (int) placed.height());
    }

    void add(Area other) {
        left = Math.min(left, other.left);
        bottom = Math.min(bottom, other.bottom);
        right = Math.max(right, other.right);
        top = Math.max(top, other.top);
    }
}
