package dev.tweenery.host;

import dev.tweenery.frame.Ticker;
import dev.tweenery.geometry.Point;
import dev.tweenery.geometry.Rect;
import dev.tweenery.gesture.ReorderListener;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.LayoutTransition;
import dev.tweenery.transition.MovingRect;
import dev.tweenery.transition.Placement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Lets the user reorder a container's rows. Until the drop they are only drawn aside, so the container's order is the
 * application's throughout, and it may add and remove rows by its own indices.
 *
 * @param <K> the type of row
 */
public final class Reorder<K> {
    /** How rows glide by default. */
    public static final Motion DEFAULT_MOTION = Motion.spring(Duration.ofMillis(250), 0);

    private final Reorderable<K> host;
    private final ReorderListener listener;
    private final LayoutTransition<K> glides;
    private final Set<K> moving = new HashSet<>();
    private final Set<K> raised = new HashSet<>();

    /** As they were last measured. */
    private RowSlots<K> slots = RowSlots.none();

    /** Active from the start of a move until all is at rest. */
    private @Nullable Ticker ticker;

    private long lastTick;
    private boolean refreshing;
    private boolean closed;
    private @Nullable RowDrag<K> held;

    /** Creates the reordering of a container. */
    public Reorder(Reorderable<K> host, Motion motion, ReorderListener listener) {
        this.host = host;
        this.listener = Objects.requireNonNull(listener, "listener");
        glides = new LayoutTransition<>(initial -> host.animator().value(initial), motion, this::show);
    }

    /** The recognizer for one press on a row. */
    public Recognizer recognizer(K row, boolean byTouch) {
        return new RowDrag<>(this, host, row, byTouch);
    }

    /** Whether the pointer is holding a row. */
    public boolean isDragging() {
        return held != null;
    }

    /** Moves a row to the next place in a direction, and says whether there was one. */
    public boolean step(K row, int dx, int dy) {
        if (held != null) {
            return false;
        }
        refresh();
        int from = slots.rows().indexOf(row);
        int to = from < 0 ? from : slots.neighbour(from, dx, dy);
        if (to == from) {
            dropMeasurements();
            return false;
        }
        begin(row);
        commit(row, slots.rows().get(to), true);
        return true;
    }

    /** Sends the dragged row back, and says whether there was one. The rest of its gesture does nothing. */
    public boolean cancel() {
        if (held == null) {
            return false;
        }
        letGo(held);
        refresh();
        return true;
    }

    /** Puts every row in its slot at once. */
    public void stop() {
        held = null;
        Ticker last = ticker;
        ticker = null;
        if (last != null) {
            last.dispose();
            slots.rows().forEach(this::forget);
            host.end();
        }
        dropMeasurements();
    }

    /** Stops, and starts no drag from a press that is still down. */
    public void close() {
        closed = true;
        stop();
    }

    /** Takes up a new layout. */
    public void laidOut() {
        if (ticker != null) {
            refresh();
        }
    }

    /** Measures the rows for a press, which may never become a drag. */
    RowSlots<K> measureForPress() {
        refresh();
        RowSlots<K> measured = slots;
        dropMeasurements();
        return measured;
    }

    /** Where a row is drawn, if it has been placed since the move began. */
    Optional<Rect> drawn(K row) {
        return glides.drawn(row).map(MovingRect::bounds);
    }

    /** Has the pointer hold a row, unless one is held already, and says whether it does. */
    boolean pickUp(RowDrag<K> drag) {
        if (held != null || closed) {
            return false;
        }
        begin(drag.row);
        glides.remove(drag.row);
        moving.remove(drag.row);
        held = drag;
        return true;
    }

    boolean isHolding(RowDrag<K> drag) {
        return drag.equals(held);
    }

    void drop(RowDrag<K> drag) {
        letGo(drag);
        commit(drag.row, drag.over, false);
    }

    private void dropMeasurements() {
        if (ticker == null) {
            slots = RowSlots.none();
        }
    }

    private void begin(K row) {
        if (ticker == null) {
            ticker = host.animator().createTicker(this::tick);
            lastTick = 0;
            ticker.start();
            host.begin();
            refresh();
        }
        if (raised.add(row)) {
            host.raise(row, true);
        }
    }

    private void tick(long elapsed) {
        double seconds = (elapsed - lastTick) / 1e9;
        lastTick = elapsed;
        RowDrag<K> drag = held;
        if (drag != null) {
            Rect view = host.viewport();
            if (view != null) {
                Point by = EdgeScroll.distance(view, slots, drag.pointer, seconds);
                if (!by.equals(Point.ZERO)) {
                    Point was = drag.pointer;
                    host.scrollBy(by.x(), by.y());
                    Rect moved = Objects.requireNonNull(host.viewport());
                    drag.pointer = new Point(was.x() + moved.left() - view.left(), was.y() + moved.top() - view.top());
                }
            }
        }
        refresh();
        for (K row : new ArrayList<>(raised)) {
            if (!moving.contains(row) && (held == null || !held.row.equals(row))) {
                lower(row);
            }
        }
        if (held == null && moving.isEmpty()) {
            stop();
        }
    }

    /** Measuring may set off a layout, which asks for this again. */
    void refresh() {
        if (refreshing) {
            return;
        }
        refreshing = true;
        try {
            measure();
            if (ticker != null) {
                place();
            }
        } finally {
            refreshing = false;
        }
    }

    private void place() {
        int from = held == null ? -1 : slots.rows().indexOf(held.row);
        int to = from;
        if (from < 0) {
            held = null;
        }
        RowDrag<K> drag = held;
        if (drag != null) {
            Point corner = drag.corner(slots);
            to = slots.nearest(from, corner);
            drag.over = slots.rows().get(to);
            Point own = slots.corner(from, from, from);
            host.displace(drag.row, corner.x() - own.x(), corner.y() - own.y());
        }
        for (int i = 0; i < slots.rows().size(); i++) {
            if (i != from) {
                Point corner = slots.corner(i, from, to);
                glides.place(slots.rows().get(i), corner.x(), corner.y(), 0, 0);
            }
        }
    }

    private void measure() {
        List<K> before = slots.rows();
        slots = new RowSlots<>(host.rows(), host::slot);
        for (K row : before) {
            if (ticker != null && slots.of(row) == null) {
                forget(row);
            }
        }
    }

    private void letGo(RowDrag<K> drag) {
        held = null;
        Point at = drag.corner(slots);
        glides.moveFrom(drag.row, MovingRect.still(new Rect(at.x(), at.y(), at.x(), at.y())));
    }

    private void commit(K row, K over, boolean reveal) {
        List<K> order = host.rows();
        int from = order.indexOf(row);
        int to = order.indexOf(over);
        if (from != to) {
            order.add(to, order.remove(from));
            host.arrange(order);
        }
        refresh();
        Rect view = host.viewport();
        Rect slot = slots.of(row);
        if (reveal && view != null && slot != null) {
            Point by = EdgeScroll.toReveal(view, slot);
            host.scrollBy(by.x(), by.y());
        }
        if (from != to) {
            listener.moved(from, to);
        }
    }

    private void show(K row, Placement placement) {
        Rect slot = slots.of(row);
        if (slot == null) {
            return;
        }
        host.displace(row, placement.x() - slot.left(), placement.y() - slot.top());
        if (placement.isMoving()) {
            moving.add(row);
        } else {
            moving.remove(row);
        }
    }

    private void forget(K row) {
        glides.remove(row);
        moving.remove(row);
        host.displace(row, 0, 0);
        lower(row);
    }

    private void lower(K row) {
        if (raised.remove(row)) {
            host.raise(row, false);
        }
    }
}
