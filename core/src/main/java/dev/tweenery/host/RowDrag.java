package dev.tweenery.host;

import dev.tweenery.geometry.Point;
import dev.tweenery.geometry.Rect;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** One press on a row, which a {@link Reorder} follows once it has become a drag. */
final class RowDrag<K> implements Recognizer {
    /** A finger that sets off sooner than this means to scroll. */
    private static final long HOLD = 400_000_000;

    final K row;
    private final Reorder<K> reorder;
    private final Reorderable<K> host;
    private final boolean byTouch;

    /** The row whose index it would take if it were dropped now. */
    K over;

    Point pointer = Point.ZERO;

    /** From the row's corner to the pointer. */
    private Point offset = Point.ZERO;

    private boolean horizontal;
    private boolean vertical;
    private boolean started;

    RowDrag(Reorder<K> reorder, Reorderable<K> host, K row, boolean byTouch) {
        this.reorder = reorder;
        this.host = host;
        this.row = row;
        this.byTouch = byTouch;
        over = row;
    }

    @Override
    public @Nullable Point locate(double x, double y) {
        return host.locate(x, y);
    }

    @Override
    public boolean isHorizontal() {
        return horizontal;
    }

    @Override
    public boolean isVertical() {
        return vertical;
    }

    @Override
    public long holdNanos() {
        return byTouch ? HOLD : 0;
    }

    @Override
    public boolean press(Point at, long nanos) {
        RowSlots<K> slots = reorder.measureForPress();
        Rect slot = slots.of(row);
        if (slot != null && slots.rows().size() > 1) {
            Rect drawn = reorder.drawn(row).orElse(slot);
            offset = new Point(at.x() - drawn.left(), at.y() - drawn.top());
            horizontal = slots.isHorizontal();
            vertical = slots.isVertical();
        }

        return false;
    }

    @Override
    public boolean move(Point to, long nanos) {
        started = started || reorder.pickUp(this);
        relocate(to);
        return started;
    }

    @Override
    public void relocate(Point to) {
        pointer = to;
        if (reorder.isHolding(this)) {
            reorder.refresh();
        }
    }

    @Override
    public void release(Point at, long nanos) {
        if (reorder.isHolding(this)) {
            reorder.drop(this);
        }
    }

    @Override
    public void cancel() {
        if (reorder.isHolding(this)) {
            reorder.cancel();
        }
    }

    /** Under the pointer, but on its line and among the other rows, where the container does not clip it. */
    Point corner(RowSlots<K> slots) {
        Rect slot = Objects.requireNonNull(slots.of(row));
        Rect all = slots.extent();
        double x = Math.max(all.left(), Math.min(all.right() - slot.width(), pointer.x() - offset.x()));
        double y = Math.max(all.top(), Math.min(all.bottom() - slot.height(), pointer.y() - offset.y()));
        return new Point(slots.isHorizontal() ? x : slot.left(), slots.isVertical() ? y : slot.top());
    }
}
