package dev.tweenery.motion.batch;

import dev.tweenery.curve.Curve;
import dev.tweenery.motion.trajectory.SpringTrajectory;
import dev.tweenery.motion.trajectory.TimedTrajectory;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * All the batches of one clock. A step is {@link #advance}, in which entries that are due take their new rows, and then
 * {@link #write}. At other times an entry may {@link #park}, or be placed if the batches {@linkplain #restsAt rest}.
 */
public final class Batches {
    /** A deadline that does not come. */
    public static final long NEVER = Long.MAX_VALUE;

    /** A deadline that the next step meets. */
    public static final long NEXT_STEP = Long.MIN_VALUE;

    private final Batch waiting = new Batch();
    private final Deadlines deadlines = new Deadlines();
    private final Map<Object, Map<@Nullable Curve, TimedBatch>> timedBatches = new HashMap<>();
    private final Map<Object, SpringBatch> springBatches = new HashMap<>();
    private final boolean holding;
    private WritingBatch[] writing = {};
    private int batchCount;
    private int latest;

    /** The batches of curves that were used lately, by a hash of identities, which is quicker than the maps. */
    private final @Nullable TimedBatch[] recent = new TimedBatch[64];

    private @Nullable SpringBatch lastSpring;
    private long now;
    private boolean stepping;

    private Batches(boolean holding) {
        this.holding = holding;
    }

    /** Batches for a clock that only runs forwards. */
    public static Batches forFrames() {
        return new Batches(false);
    }

    /** Batches for a clock that jumps, in which a timed entry holds its start before its span, and its end after. */
    public static Batches forPlayhead() {
        return new Batches(true);
    }

    /** Whether an entry can be placed for this time without waiting for the next step. */
    public boolean restsAt(long time) {
        return !stepping && now == time;
    }

    /** Has the entry called back at the first step that is at or past the deadline, and does nothing else for it. */
    public void park(BatchEntry entry, long deadline) {
        if (deadline <= now) {
            waiting.admit(entry, NEXT_STEP);
        } else {
            deadlines.add(entry, deadline);
        }
    }

    /** When a parked entry is next due, or {@link #NEVER}. */
    public long nextDeadline() {
        return waiting.isEmpty() ? deadlines.earliest() : NEXT_STEP;
    }

    /**
     * Places an entry whose curve is at 0 at the origin, and at 1 a span later. The span may be negative. With a cycle, the
     * deadline must be the last nanosecond of the pass.
     */
    public void putTimed(
            BatchEntry entry,
            long deadline,
            Object target,
            ObjDoubleConsumer<?> setter,
            TimedTrajectory trajectory,
            double origin,
            double span,
            Cycle cycle) {
        TimedBatch batch = timedBatch(trajectory.curve(), setter);
        int row = batch.admit(entry, deadline, target, setter);
        batch.set(row, origin, span, trajectory);
        batch.setCycle(row, cycle);
    }

    /** Places a spring at a time within its pass. With no deadline, it is due when its energy is spent. */
    public void putSpring(
            BatchEntry entry,
            long deadline,
            Object target,
            ObjDoubleConsumer<?> setter,
            SpringTrajectory trajectory,
            long nanos,
            boolean back) {
        SpringBatch batch = springBatch(setter);
        batch.set(
                batch.admit(entry, deadline, target, setter),
                trajectory.step(),
                back ? trajectory.start() : trajectory.end(),
                trajectory.displacement(nanos, back),
                trajectory.velocity(nanos, back),
                deadline == NEVER ? trajectory.restEnergy() : -1);
    }

    /** Whether an entry is a spring whose row stands at this time. */
    public boolean hasSpringAt(BatchEntry entry, long time) {
        return entry.batch instanceof SpringBatch && restsAt(time);
    }

    /** Has such a spring set out on another trajectory from its row. */
    public void retarget(BatchEntry entry, SpringTrajectory next) {
        if (entry.batch instanceof SpringBatch batch) {
            batch.set(
                    entry.row,
                    next.step(),
                    next.end(),
                    next.displacement(0, false),
                    next.velocity(0, false),
                    next.restEnergy());
        }
    }

    /** Moves every batch to the time, and calls the entries that are due. Each must leave or take a row again. */
    public void advance(long time) {
        now = time;
        stepping = true;
        for (int i = 0; i < batchCount; i++) {
            writing[i].advance(time);
        }
        waiting.advance(time);
        // These first, so that an entry which comes to wait for the next step is not called again in this one.
        waiting.callDue(time);
        deadlines.callDue(time);
        for (int i = 0; i < batchCount; i++) {
            writing[i].callDue(time);
        }
    }

    /** Computes and writes the value of every placed entry. */
    public void write(long time) {
        for (int i = 0; i < batchCount; i++) {
            WritingBatch batch = writing[i];
            if (holding) {
                // A playhead has no step in which to do this.
                batch.closeGapsIfMany();
            }
            batch.write(time);
        }
        stepping = false;
    }

    /** Whether a step would write anything. */
    public boolean isMoving() {
        for (int i = 0; i < batchCount; i++) {
            if (!writing[i].isEmpty()) {
                return true;
            }
        }
        return false;
    }

    /** Whether no entry has a row. */
    public boolean isEmpty() {
        return !isMoving() && waiting.isEmpty() && deadlines.isEmpty();
    }

    /** Drops empty batches and gives back spare room. */
    public void trim(boolean idle) {
        waiting.trim(idle);
        deadlines.trim();
        Arrays.fill(recent, null);
        lastSpring = null;
        int kept = 0;
        for (int i = 0; i < batchCount; i++) {
            WritingBatch batch = writing[i];
            if (batch.isEmpty()) {
                forget(batch);
            } else {
                batch.trim(idle);
                writing[kept++] = batch;
            }
        }
        Arrays.fill(writing, kept, batchCount, null);
        batchCount = kept;
    }

    private SpringBatch springBatch(ObjDoubleConsumer<?> setter) {
        if (lastSpring == null || lastSpring.setterKind() != Setters.kindOf(setter)) {
            lastSpring = springBatches.get(Setters.kindOf(setter));
        }
        if (lastSpring == null) {
            lastSpring = new SpringBatch(setter, now);
            springBatches.put(Setters.kindOf(setter), lastSpring);
            add(lastSpring);
        }
        return lastSpring;
    }

    private TimedBatch timedBatch(Curve curve, ObjDoubleConsumer<?> setter) {
        Object kind = Setters.kindOf(setter);
        TimedBatch batch = recent[latest];
        if (batch != null && batch.serves(curve, kind)) {
            return batch;
        }
        latest = (System.identityHashCode(curve) + System.identityHashCode(kind)) & (recent.length - 1);
        batch = recent[latest];
        if (batch == null || !batch.serves(curve, kind)) {
            batch = findOrAdd(curve, setter);
            recent[latest] = batch;
        }
        return batch;
    }

    /** The curve's own batch if it has one or has become common, or else the mixed one, whose key is null. */
    private TimedBatch findOrAdd(Curve curve, ObjDoubleConsumer<?> setter) {
        Map<@Nullable Curve, TimedBatch> byCurve = timedBatches.get(Setters.kindOf(setter));
        if (byCurve == null) {
            byCurve = new HashMap<>();
            timedBatches.put(Setters.kindOf(setter), byCurve);
        }
        TimedBatch mixed = byCurve.get(null);
        TimedBatch batch = byCurve.size() > (mixed == null ? 0 : 1) ? byCurve.get(curve) : null;
        boolean common = batch == null && mixed != null && mixed.hasOften(curve);
        batch = batch != null || common ? batch : mixed;
        if (batch == null) {
            Curve shared = common ? curve : null;
            batch = holding ? new HoldingBatch(shared, setter) : new TimedBatch(shared, setter);
            byCurve.put(shared, batch);
            add(batch);
        }
        return batch;
    }

    private void add(WritingBatch batch) {
        if (batchCount == writing.length) {
            writing = Arrays.copyOf(writing, 2 * batchCount + 4);
        }
        writing[batchCount++] = batch;
    }

    private void forget(WritingBatch batch) {
        if (batch instanceof TimedBatch timed) {
            timedBatches.computeIfPresent(batch.setterKind(), (unused, byCurve) -> {
                byCurve.remove(timed.curve());
                return byCurve.isEmpty() ? null : byCurve;
            });
        } else {
            springBatches.remove(batch.setterKind());
        }
    }
}
