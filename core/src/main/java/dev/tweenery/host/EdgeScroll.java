package dev.tweenery.host;

import dev.tweenery.geometry.Point;
import dev.tweenery.geometry.Rect;

/** How far a scroll pane moves for a row that is being reordered. */
final class EdgeScroll {
    /** How near to an edge the pointer must be. */
    private static final double ZONE = 48;

    /** Per second, with the pointer on the edge or beyond it. */
    private static final double TOP_SPEED = 800;

    private EdgeScroll() {}

    /** The distance for a length of time. It goes no further than the rows do, in a page that holds more than them. */
    static Point distance(Rect view, RowSlots<?> slots, Point pointer, double seconds) {
        Rect all = slots.extent();
        return new Point(
                slots.isHorizontal()
                        ? along(view.left(), view.right(), all.left(), all.right(), pointer.x(), seconds)
                        : 0,
                slots.isVertical()
                        ? along(view.top(), view.bottom(), all.top(), all.bottom(), pointer.y(), seconds)
                        : 0);
    }

    /** The least distance that brings a slot into view. */
    static Point toReveal(Rect view, Rect slot) {
        return new Point(
                reveal(view.left(), view.right(), slot.left(), slot.right()),
                reveal(view.top(), view.bottom(), slot.top(), slot.bottom()));
    }

    private static double along(double start, double end, double first, double last, double pointer, double seconds) {
        double zone = Math.min(ZONE, (end - start) / 4);
        if (zone > 0 && pointer > end - zone && last > end) {
            return Math.min(last - end, Math.min(1, (pointer - end) / zone + 1) * TOP_SPEED * seconds);
        }
        if (zone > 0 && pointer < start + zone && first < start) {
            return -Math.min(start - first, Math.min(1, (start - pointer) / zone + 1) * TOP_SPEED * seconds);
        }
        return 0;
    }

    private static double reveal(double start, double end, double first, double last) {
        // A slot that is larger than the view and covers it stays as it is.
        double least = Math.min(first - start, last - end);
        double most = Math.max(first - start, last - end);
        return Math.max(least, Math.min(most, 0));
    }
}
