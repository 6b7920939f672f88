package dev.tweenery.host;

import dev.tweenery.Animator;
import dev.tweenery.engine.Scope;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.trajectory.MotionSpec;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Matches the visible rows of a list, table or tree from one layout to the next, and moves them. It is told of no other
 * rows, so one that crosses the edge of the view enters or leaves. Places count from the corner of the view.
 *
 * @param <P> the host's picture of a row, which stands in for it once it has left the model
 */
public final class RowTransition<P> {
    /** The motion of rows for which the user names none. */
    public static final Motion DEFAULT_MOTION = Motion.spring(Duration.ofMillis(300), 0);

    /** A leaving row this faint is dropped at the next change, so that a stream of changes piles up no pictures. */
    private static final double FAINT = 0.05;

    /** Where the toolkit has put the row with an index. */
    public record Slot(int index, double x, double y, double width, double height) {}

    private final Supplier<Animator> animator;
    private final MotionSpec motion;
    private final IntFunction<? extends @Nullable Object> keys;
    private final Runnable host;

    /** Back to front. */
    private final List<Row> rows = new ArrayList<>();

    private final List<Row> readOnlyRows = Collections.unmodifiableList(rows);
    private boolean laidOut;
    private boolean changed;
    private int rowCount;
    private int runs;

    /**
     * Creates a transition that knows no rows.
     *
     * @param keys gives the key of the row at an index. Rows with equal keys, null among them, are matched in order
     * @param host draws the rows. It is called once in each frame in which they move, and when they have come to rest
     */
    public RowTransition(
            Supplier<Animator> animator, Motion motion, IntFunction<? extends @Nullable Object> keys, Runnable host) {
        this.animator = animator;
        this.motion = MotionSpec.of(Objects.requireNonNull(motion, "motion")).playedOnce("a transition");
        this.keys = keys;
        this.host = host;
    }

    /** The rows to draw, from back to front. */
    public List<Row> rows() {
        return readOnlyRows;
    }

    /** Whether any row is on its way. */
    public boolean isMoving() {
        return runs > 0;
    }

    /** Whether the next layout is to be animated. */
    public boolean isChangeDue() {
        return changed;
    }

    /** Whether a change now would be seen to move. If not, a host need not keep track of its rows. */
    public boolean isWanted() {
        Animator present = animator.get();
        boolean reduced = present.isReducedMotion() && !motion.timing().essential();
        Scope scope = HostAnimator.scopeOf(present);
        return scope.isSeen() && scope.hasBeenShown() && !reduced;
    }

    /** Says that the model has changed. If nobody would see the rows move, they are forgotten instead. */
    public void modelChanged() {
        if (laidOut && isWanted()) {
            changed = true;
        } else {
            reset();
        }
    }

    /** Stops and forgets every row, without calling the host. The next layout is shown as it is. */
    public void reset() {
        rows.forEach(Row::stop);
        rows.clear();
        laidOut = false;
        changed = false;
    }

    /**
     * Says where the visible rows are, in the order of their indexes, in a view of the given size. After {@link
     * #modelChanged} they glide there. Otherwise the view has scrolled or been resized, and takes the rows along.
     */
    public void layOut(List<Slot> slots, int rowCount, double width, double height) {
        List<Row> seen = new ArrayList<>();
        for (Slot slot : slots) {
            seen.add(new Row(keyAt(slot), slot));
        }
        Map<Integer, Row> byIndex = new HashMap<>();
        for (Row row : rows) {
            if (!row.leaving) {
                byIndex.put(row.slot.index(), row);
            }
        }
        // A view that has lost rows may have been moved by that.
        if (changed && (rowCount < this.rowCount || !hasOnlyScrolled(seen, byIndex))) {
            glide(seen, width, height);
        } else {
            scroll(seen, byIndex);
        }
        this.rowCount = rowCount;
        changed = false;
        laidOut = true;
    }

    /** Scrolling must not lag just because the model is busy with other rows, or with the contents of these. */
    private boolean hasOnlyScrolled(List<Row> seen, Map<Integer, Row> byIndex) {
        for (Row now : seen) {
            Row was = byIndex.get(now.slot.index());
            if (was != null
                    && (!Objects.equals(was.key, now.key)
                            || (was.slot.x() == now.slot.x() && was.slot.y() == now.slot.y()))) {
                return false;
            }
        }
        return !seen.isEmpty() && !byIndex.isEmpty();
    }

    private void scroll(List<Row> seen, Map<Integer, Row> byIndex) {
        Set<Row> unseen = new LinkedHashSet<>(rows);
        List<Row> arrived = new ArrayList<>();
        // A view with no rows has nothing to scroll.
        double dx = seen.isEmpty() ? 0 : Double.NaN;
        double dy = dx;
        for (Row now : seen) {
            Slot slot = now.slot;
            Row row = byIndex.get(slot.index());
            if (row == null) {
                arrived.add(now);
            } else {
                dx = slot.x() - row.slot.x();
                dy = slot.y() - row.slot.y();
                row.key = now.key;
                row.slot = slot;
                unseen.remove(row);
            }
        }
        for (Row row : unseen) {
            // With no row in common, the view has jumped clear of all that was moving.
            if (Double.isNaN(dx) || !row.isMoving()) {
                row.stop();
                rows.remove(row);
            } else {
                Slot was = row.slot;
                row.slot = new Slot(was.index(), was.x() + dx, was.y() + dy, was.width(), was.height());
            }
        }
        rows.addAll(0, arrived);
    }

    private void glide(List<Row> seen, double width, double height) {
        List<Row> before = new ArrayList<>(rows);
        before.sort((a, b) ->
                a.leaving != b.leaving ? Boolean.compare(a.leaving, b.leaving) : a.slot.index() - b.slot.index());
        Map<@Nullable Object, Queue<Row>> byKey = new HashMap<>();
        for (Row row : before) {
            byKey.computeIfAbsent(row.key, key -> new ArrayDeque<>()).add(row);
        }

        List<Row> after = new ArrayList<>();
        Map<Row, Slot> staying = new HashMap<>();
        for (Row now : seen) {
            Queue<Row> alike = byKey.get(now.key);
            Row row = alike == null ? null : alike.poll();
            if (row == null) {
                row = now;
            } else {
                staying.put(row, row.slot);
                row.glideTo(now.slot);
            }
            after.add(row);
        }

        rows.removeIf(staying::containsKey);
        for (Row row : List.copyOf(rows)) {
            if (row.opacity() < FAINT) {
                row.stop();
                rows.remove(row);
            } else if (!row.leaving) {
                row.leave(neighbour(before, row, staying), staying, width, height);
            }
        }
        for (Row row : after) {
            if (!staying.containsKey(row)) {
                row.enter(neighbour(after, row, staying), width, height);
                rows.add(row);
            }
        }
        after.removeIf(row -> !staying.containsKey(row));
        rows.addAll(after);
        dropLeftIfAtRest();
    }

    /** The nearest row that stays in the view, looking first before the given one and then after it. */
    private @Nullable Row neighbour(List<Row> order, Row row, Map<Row, Slot> staying) {
        if (staying.isEmpty()) {
            return null;
        }
        int at = order.indexOf(row);
        for (int i = at - 1; i >= 0; i--) {
            if (staying.containsKey(order.get(i))) {
                return order.get(i);
            }
        }
        for (int i = at + 1; i < order.size(); i++) {
            if (staying.containsKey(order.get(i))) {
                return order.get(i);
            }
        }
        return null;
    }

    /** Hosts ask in the middle of painting or layout, which a faulty key must not break. */
    private @Nullable Object keyAt(Slot slot) {
        try {
            return keys.apply(slot.index());
        } catch (RuntimeException error) {
            animator.get().scheduler().report(error);
            return null;
        }
    }

    private void dropLeftIfAtRest() {
        if (runs == 0) {
            rows.removeIf(Row::isLeaving);
        }
    }

    private void show() {
        for (int i = 0; i < rows.size(); i++) {
            Row row = rows.get(i);
            row.dx.shown = row.dx.get();
            row.dy.shown = row.dy.get();
            row.opacity.shown = row.opacity.get();
        }
        host.run();
    }

    /** A live view of one row. */
    public final class Row {
        private final Part dx = new Part(0);
        private final Part dy = new Part(0);
        private final Part opacity = new Part(1);
        private @Nullable Object key;
        private Slot slot;
        private boolean leaving;
        private @Nullable P picture;

        private Row(@Nullable Object key, Slot slot) {
            this.key = key;
            this.slot = slot;
        }

        /** Where it rests, or where it last did if it is leaving. */
        public Slot slot() {
            return slot;
        }

        /** How far to the right of its slot it is drawn. */
        public double translateX() {
            return dx.get();
        }

        /** How far below its slot it is drawn. */
        public double translateY() {
            return dy.get();
        }

        /** From 0 to 1. */
        public double opacity() {
            return Math.max(0, Math.min(1, opacity.get()));
        }

        /** Whether it has left the view, so that its index now means another row. */
        public boolean isLeaving() {
            return leaving;
        }

        /** What the host last kept of it. */
        public @Nullable P picture() {
            return picture;
        }

        /** Keeps a picture for as long as the row is known. */
        public void setPicture(@Nullable P picture) {
            this.picture = picture;
        }

        private boolean isMoving() {
            return dx.run != null || dy.run != null || opacity.run != null;
        }

        private void glideTo(Slot to) {
            dx.move(dx.get() + (slot.x() - to.x()), 0);
            dy.move(dy.get() + (slot.y() - to.y()), 0);
            opacity.move(opacity.get(), 1);
            slot = to;
            leaving = false;
        }

        /** A row that its neighbour pulls in over the edge keeps in step with it. Any other fades in at its place. */
        private void enter(@Nullable Row neighbour, double width, double height) {
            opacity.move(0, 1);
            if (neighbour != null && isOutside(neighbour.dx.get(), neighbour.dy.get(), width, height)) {
                dx.move(neighbour.dx.get(), 0);
                dy.move(neighbour.dy.get(), 0);
            }
        }

        /** Likewise, a row that its neighbour pushes out over the edge. */
        private void leave(@Nullable Row neighbour, Map<Row, Slot> origins, double width, double height) {
            leaving = true;
            opacity.move(opacity.get(), 0);
            if (neighbour != null) {
                Slot origin = Objects.requireNonNull(origins.get(neighbour));
                double x = neighbour.slot.x() - origin.x();
                double y = neighbour.slot.y() - origin.y();
                if (isOutside(x, y, width, height)) {
                    dx.move(dx.get(), x);
                    dy.move(dy.get(), y);
                }
            }
        }

        private boolean isOutside(double shiftX, double shiftY, double width, double height) {
            double x = slot.x() + shiftX;
            double y = slot.y() + shiftY;
            return x >= width || y >= height || x + slot.width() <= 0 || y + slot.height() <= 0;
        }

        private void stop() {
            dx.stop();
            dy.stop();
            opacity.stop();
        }
    }

    /** One of a row's numbers. It has a value in the engine only while it moves, since most rows never do. */
    private final class Part {
        private double target;
        private double shown;
        private @Nullable AnimatedDouble value;
        private @Nullable Subscription listening;
        private @Nullable Playback run;

        Part(double rest) {
            target = rest;
        }

        double get() {
            return value == null ? target : value.get();
        }

        void move(double from, double to) {
            if (from == get() && to == target) {
                return;
            }
            double velocity = value == null ? 0 : value.velocity();
            stop();
            target = to;
            AnimatedDouble moving = animator.get().value(from);
            Playback started = moving.animate().withVelocity(velocity).to(to, motion);
            if (!started.endReason().isPresent()) {
                value = moving;
                shown = from;
                run = started;
                runs++;
                listening = moving.onChange(this::written);
                started.onEnd(reason -> ended(started));
            }
        }

        void stop() {
            Playback stopped = run;
            if (stopped != null) {
                run = null;
                value = null;
                runs--;
                Objects.requireNonNull(listening).close();
                stopped.cancel();
            }
        }

        /** All values have advanced before the first listener is called, so the host hears once. */
        private void written() {
            if (shown != get()) {
                show();
            }
        }

        private void ended(Playback which) {
            if (which.equals(run)) {
                stop();
                dropLeftIfAtRest();
                if (runs == 0 || shown != target) {
                    show();
                }
            }
        }
    }
}
