package dev.tweenery.host;

import dev.tweenery.geometry.Point;
import dev.tweenery.geometry.Rect;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The slots that a layout has given its rows, and where the rows would be if one of them moved. In a line they keep
 * their own sizes and close up. In a grid each takes the next one's cell. The order may run either way along an axis.
 */
final class RowSlots<K> {
    /** The rows that can be seen, in order. */
    private final List<K> rows = new ArrayList<>();

    private final List<Rect> slots = new ArrayList<>();
    private final Map<K, Rect> byRow = new HashMap<>();
    private final boolean column;
    private final boolean row;
    private final Rect extent;

    /** Measures some rows. One whose slot is null is hidden, and is left out. */
    RowSlots(List<K> all, Function<K, @Nullable Rect> measure) {
        for (K each : all) {
            Rect slot = measure.apply(each);
            if (slot != null) {
                rows.add(each);
                slots.add(slot);
                byRow.put(each, slot);
            }
        }
        column = isLine(true);
        row = !column && isLine(false);
        extent = slots.stream().reduce(RowSlots::union).orElse(Rect.ZERO);
    }

    static <K> RowSlots<K> none() {
        return new RowSlots<>(Collections.emptyList(), unused -> null);
    }

    List<K> rows() {
        return rows;
    }

    @Nullable
    Rect of(K key) {
        return byRow.get(key);
    }

    boolean isHorizontal() {
        return !column;
    }

    boolean isVertical() {
        return !row;
    }

    /** The bounds of all the rows. */
    Rect extent() {
        return extent;
    }

    /** The corner of a row while the one at {@code from} is at {@code to}. */
    Point corner(int index, int from, int to) {
        Rect own = slots.get(index);
        if (from == to || index < Math.min(from, to) || index > Math.max(from, to)) {
            return new Point(own.left(), own.top());
        }
        int step = to > from ? 1 : -1;
        if (!column && !row) {
            Rect cell = slots.get(index == from ? to : index - step);
            return new Point(centreX(cell) - own.width() / 2, centreY(cell) - own.height() / 2);
        }
        boolean rising = start(slots.get(to), column) > start(slots.get(from), column);
        double shift = index == from
                ? edge(to, rising) - edge(from, rising)
                : edge(from, !rising) - edge(from + step, !rising);
        return new Point(own.left() + (column ? 0 : shift), own.top() + (column ? shift : 0));
    }

    /** The index at which a row would lie nearest to where its corner is held. */
    int nearest(int from, Point held) {
        int best = from;
        double least = distance(corner(from, from, from), held);
        for (int to = 0; to < slots.size(); to++) {
            double distance = distance(corner(from, from, to), held);
            if (distance < least) {
                best = to;
                least = distance;
            }
        }
        return best;
    }

    /** The row that lies next in a direction, or the same one if there is none. */
    int neighbour(int from, int dx, int dy) {
        Rect own = slots.get(from);
        boolean vertical = dy != 0;
        int best = from;
        double least = Double.POSITIVE_INFINITY;
        for (int to = 0; to < slots.size() && (vertical ? !row : !column); to++) {
            Rect other = slots.get(to);
            double gap = dx + dy > 0 ? gap(own, other, vertical) : gap(other, own, vertical);
            double aside = Math.abs(vertical ? centreX(other) - centreX(own) : centreY(other) - centreY(own));
            double distance = gap + (column || row ? 0 : aside);
            if (to != from
                    && follows(dx + dy > 0 ? own : other, dx + dy > 0 ? other : own, vertical)
                    && distance < least) {
                best = to;
                least = distance;
            }
        }
        return best;
    }

    private boolean isLine(boolean vertical) {
        boolean rises = true;
        boolean falls = true;
        for (int i = 1; i < slots.size(); i++) {
            Rect before = slots.get(i - 1);
            Rect after = slots.get(i);
            rises &= follows(before, after, vertical);
            falls &= follows(after, before, vertical);
        }
        return rises || falls;
    }

    private double edge(int index, boolean far) {
        return far ? end(slots.get(index), column) : start(slots.get(index), column);
    }

    /** Whether the second lies beyond the first. They may overlap a little. */
    private static boolean follows(Rect first, Rect second, boolean vertical) {
        double shorter = vertical ? Math.min(first.height(), second.height()) : Math.min(first.width(), second.width());
        return gap(first, second, vertical) >= -shorter / 2;
    }

    private static double gap(Rect first, Rect second, boolean vertical) {
        return start(second, vertical) - end(first, vertical);
    }

    private static double start(Rect slot, boolean vertical) {
        return vertical ? slot.top() : slot.left();
    }

    private static double end(Rect slot, boolean vertical) {
        return vertical ? slot.bottom() : slot.right();
    }

    private static double centreX(Rect slot) {
        return (slot.left() + slot.right()) / 2;
    }

    private static double centreY(Rect slot) {
        return (slot.top() + slot.bottom()) / 2;
    }

    private static double distance(Point a, Point b) {
        return Math.hypot(a.x() - b.x(), a.y() - b.y());
    }

    private static Rect union(Rect a, Rect b) {
        return new Rect(
                Math.min(a.left(), b.left()),
                Math.min(a.top(), b.top()),
                Math.max(a.right(), b.right()),
                Math.max(a.bottom(), b.bottom()));
    }
}
