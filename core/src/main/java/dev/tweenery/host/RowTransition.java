package dev.tweenery.host;

import dev.tweenery.Animator;
import dev.tweenery.engine.Scope;
import dev.tweenery.motion.Motion;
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
    private final RowValues values;

    /** Back to front. */
    private final List<AnimatedRow<P>> rows = new ArrayList<>();

    private final List<AnimatedRow<P>> readOnlyRows = Collections.unmodifiableList(rows);
    private boolean laidOut;
    private boolean changed;
    private int rowCount;

    /**
     * Creates a transition that knows no rows.
     *
     * @param keys gives the key of the row at an index. Rows with equal keys, null among them, are matched in order
     * @param host draws the rows. It is called once in each frame in which they move, and when they have come to rest
     */
    public RowTransition(
            Supplier<Animator> animator, Motion motion, IntFunction<? extends @Nullable Object> keys, Runnable host) {
        this.animator = animator;
        this.motion = MotionSpec.ofTransition(motion);
        this.keys = keys;
        this.host = host;
        values = new RowValues(animator, this.motion, this::dropLeftIfAtRest, this::show);
    }

    /** The rows to draw, from back to front. */
    public List<AnimatedRow<P>> rows() {
        return readOnlyRows;
    }

    /** Whether any row is on its way. */
    public boolean isMoving() {
        return values.isMoving();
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
        rows.forEach(AnimatedRow::stop);
        rows.clear();
        laidOut = false;
        changed = false;
    }

    /**
     * Says where the visible rows are, in the order of their indexes, in a view of the given size. After {@link
     * #modelChanged} they glide there. Otherwise the view has scrolled or been resized, and takes the rows along.
     */
    public void layOut(List<Slot> slots, int rowCount, double width, double height) {
        List<AnimatedRow<P>> seen = new ArrayList<>();
        for (Slot slot : slots) {
            seen.add(new AnimatedRow<>(values, keyAt(slot), slot));
        }
        Map<Integer, AnimatedRow<P>> byIndex = new HashMap<>();
        for (AnimatedRow<P> row : rows) {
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
    private boolean hasOnlyScrolled(List<AnimatedRow<P>> seen, Map<Integer, AnimatedRow<P>> byIndex) {
        for (AnimatedRow<P> now : seen) {
            AnimatedRow<P> was = byIndex.get(now.slot.index());
            if (was != null
                    && (!Objects.equals(was.key, now.key)
                            || (was.slot.x() == now.slot.x() && was.slot.y() == now.slot.y()))) {
                return false;
            }
        }
        return !seen.isEmpty() && !byIndex.isEmpty();
    }

    private void scroll(List<AnimatedRow<P>> seen, Map<Integer, AnimatedRow<P>> byIndex) {
        Set<AnimatedRow<P>> unseen = new LinkedHashSet<>(rows);
        List<AnimatedRow<P>> arrived = new ArrayList<>();
        // A view with no rows has nothing to scroll.
        double dx = seen.isEmpty() ? 0 : Double.NaN;
        double dy = dx;
        for (AnimatedRow<P> now : seen) {
            Slot slot = now.slot;
            AnimatedRow<P> row = byIndex.get(slot.index());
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
        for (AnimatedRow<P> row : unseen) {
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

    private void glide(List<AnimatedRow<P>> seen, double width, double height) {
        List<AnimatedRow<P>> before = new ArrayList<>(rows);
        before.sort((a, b) ->
                a.leaving != b.leaving ? Boolean.compare(a.leaving, b.leaving) : a.slot.index() - b.slot.index());
        Map<@Nullable Object, Queue<AnimatedRow<P>>> byKey = new HashMap<>();
        for (AnimatedRow<P> row : before) {
            byKey.computeIfAbsent(row.key, key -> new ArrayDeque<>()).add(row);
        }

        List<AnimatedRow<P>> after = new ArrayList<>();
        Map<AnimatedRow<P>, Slot> staying = new HashMap<>();
        for (AnimatedRow<P> now : seen) {
            Queue<AnimatedRow<P>> alike = byKey.get(now.key);
            AnimatedRow<P> row = alike == null ? null : alike.poll();
            if (row == null) {
                row = now;
            } else {
                staying.put(row, row.slot);
                row.glideTo(now.slot);
            }
            after.add(row);
        }

        rows.removeIf(staying::containsKey);
        for (AnimatedRow<P> row : List.copyOf(rows)) {
            if (row.opacity() < FAINT) {
                row.stop();
                rows.remove(row);
            } else if (!row.leaving) {
                row.leave(neighbour(before, row, staying), staying, width, height);
            }
        }
        for (AnimatedRow<P> row : after) {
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
    private @Nullable AnimatedRow<P> neighbour(
            List<AnimatedRow<P>> order, AnimatedRow<P> row, Map<AnimatedRow<P>, Slot> staying) {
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
        if (!values.isMoving()) {
            rows.removeIf(AnimatedRow::isLeaving);
        }
    }

    private void show() {
        for (int i = 0; i < rows.size(); i++) {
            rows.get(i).markShown();
        }
        host.run();
    }
}
