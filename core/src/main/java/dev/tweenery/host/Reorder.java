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
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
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
    public static final Motion MOTION = Motion.spring(Duration.ofMillis(250), 0);

    /** A finger that sets off sooner than this means to scroll. */
    private static final long HOLD = 400_000_000;

    private final Reorderable<K> host;
    private final ReorderListener listener;
    private final LayoutTransition<K> glides;
    private final Set<K> moving = new HashSet<>();
    private final Set<K> raised = new HashSet<>();

    /** The rows that can be seen, as they were last measured. */
    private List<K> rows = new ArrayList<>();

    private Map<K, Rect> slots = new HashMap<>();
    private Places places = new Places(new ArrayList<>());

    /** Active from the start of a move until all is at rest. */
    private @Nullable Ticker ticker;

    private long lastTick;
    private boolean refreshing;
    private boolean closed;
    private @Nullable Grab held;

    /** Creates the reordering of a container. */
    public Reorder(Reorderable<K> host, Motion motion, ReorderListener listener) {
        this.host = host;
        this.listener = Objects.requireNonNull(listener, "listener");
        glides = new LayoutTransition<>(initial -> host.animator().value(initial), motion, this::show);
    }

    /** The recognizer for one press on a row. */
    public Recognizer recognizer(K row, boolean byTouch) {
        return new Grab(row, byTouch);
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
        int from = rows.indexOf(row);
        int to = from < 0 ? from : places.neighbour(from, dx, dy);
        if (to == from) {
            dropMeasurements();
            return false;
        }
        begin(row);
        commit(row, rows.get(to), true);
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
            rows.forEach(this::forget);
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

    private void dropMeasurements() {
        if (ticker == null) {
            rows = new ArrayList<>();
            slots = new HashMap<>();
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
        Grab grab = held;
        if (grab != null) {
            Rect view = host.viewport();
            if (view != null) {
                Point by = EdgeScroll.distance(view, places, grab.pointer, seconds);
                if (!by.equals(Point.ZERO)) {
                    Point was = grab.pointer;
                    host.scrollBy(by.x(), by.y());
                    Rect moved = Objects.requireNonNull(host.viewport());
                    grab.pointer = new Point(was.x() + moved.left() - view.left(), was.y() + moved.top() - view.top());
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
    private void refresh() {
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
        int from = held == null ? -1 : rows.indexOf(held.row);
        int to = from;
        if (from < 0) {
            held = null;
        }
        Grab grab = held;
        if (grab != null) {
            Point corner = grab.corner();
            to = places.nearest(from, corner);
            grab.over = rows.get(to);
            Point own = places.corner(from, from, from);
            host.displace(grab.row, corner.x() - own.x(), corner.y() - own.y());
        }
        for (int i = 0; i < rows.size(); i++) {
            if (i != from) {
                Point corner = places.corner(i, from, to);
                glides.place(rows.get(i), corner.x(), corner.y(), 0, 0);
            }
        }
    }

    private void measure() {
        List<K> all = host.rows();
        List<K> before = rows;
        List<Rect> ordered = new ArrayList<>();
        rows = new ArrayList<>();
        slots = new HashMap<>();
        for (K row : all) {
            Rect slot = host.slot(row);
            if (slot != null) {
                rows.add(row);
                slots.put(row, slot);
                ordered.add(slot);
            }
        }
        places = new Places(ordered);
        for (K row : before) {
            if (ticker != null && !slots.containsKey(row)) {
                forget(row);
            }
        }
    }

    private void letGo(Grab grab) {
        held = null;
        Point at = grab.corner();
        glides.moveFrom(grab.row, MovingRect.still(new Rect(at.x(), at.y(), at.x(), at.y())));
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
        Rect slot = slots.get(row);
        if (reveal && view != null && slot != null) {
            Point by = EdgeScroll.toReveal(view, slot);
            host.scrollBy(by.x(), by.y());
        }
        if (from != to) {
            listener.moved(from, to);
        }
    }

    private void show(K row, Placement placement) {
        Rect slot = slots.get(row);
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

    /** One press on a row. */
    private final class Grab implements Recognizer {
        final K row;
        final boolean byTouch;

        /** The row whose index it would take if it were dropped now. */
        K over;

        Point pointer = Point.ZERO;

        /** From the row's corner to the pointer. */
        private Point grip = Point.ZERO;

        private boolean horizontal;
        private boolean vertical;
        private boolean started;

        Grab(K row, boolean byTouch) {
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
            refresh();
            Rect slot = slots.get(row);
            if (slot != null && rows.size() > 1) {
                Rect drawn = glides.drawn(row).map(MovingRect::bounds).orElse(slot);
                grip = new Point(at.x() - drawn.left(), at.y() - drawn.top());
                horizontal = places.isHorizontal();
                vertical = places.isVertical();
            }
            dropMeasurements();
            return false;
        }

        @Override
        public boolean move(Point to, long nanos) {
            if (!started && held == null && !closed) {
                started = true;
                begin(row);
                glides.remove(row);
                moving.remove(row);
                held = this;
            }
            relocate(to);
            return started;
        }

        @Override
        public void relocate(Point to) {
            pointer = to;
            if (equals(held)) {
                refresh();
            }
        }

        @Override
        public void release(Point at, long nanos) {
            if (equals(held)) {
                letGo(this);
                commit(row, over, false);
            }
        }

        @Override
        public void cancel() {
            if (equals(held)) {
                Reorder.this.cancel();
            }
        }

        /** Under the pointer, but on its line and among the other rows, where the container does not clip it. */
        Point corner() {
            Rect slot = Objects.requireNonNull(slots.get(row));
            Rect all = places.extent();
            double x = Math.max(all.left(), Math.min(all.right() - slot.width(), pointer.x() - grip.x()));
            double y = Math.max(all.top(), Math.min(all.bottom() - slot.height(), pointer.y() - grip.y()));
            return new Point(places.isHorizontal() ? x : slot.left(), places.isVertical() ? y : slot.top());
        }
    }
}
