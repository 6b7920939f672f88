package dev.tweenery.motion.batch;

import dev.tweenery.curve.Curve;
import dev.tweenery.motion.course.SpringCourse;
import dev.tweenery.motion.course.TimedCourse;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.function.ObjDoubleConsumer;
import org.jspecify.annotations.Nullable;

/**
 * All the lanes of one clock. A step is {@link #advance}, in which riders that are due take their new seats, and then
 * {@link #write}. At other times a rider may {@link #park}, or be seated if the lanes {@linkplain #restsAt rest}.
 */
public final class Lanes {
    /** A deadline that does not come. */
    public static final long NEVER = Long.MAX_VALUE;

    /** A deadline that the next step meets. */
    public static final long NEXT_STEP = Long.MIN_VALUE;

    private final Lane waiting = new Lane();
    private final Deadlines deadlines = new Deadlines();
    private final Map<Class<?>, Map<Curve, TimedLane>> timedLanes = new HashMap<>();
    private final Map<Class<?>, SpringLane> springLanes = new HashMap<>();
    private final boolean holding;
    private WritingLane[] writing = {};
    private int laneCount;
    private @Nullable TimedLane lastTimed;
    private @Nullable SpringLane lastSpring;
    private long now;
    private boolean stepping;

    private Lanes(boolean holding) {
        this.holding = holding;
    }

    /** Lanes for a clock that only runs forwards. */
    public static Lanes forFrames() {
        return new Lanes(false);
    }

    /** Lanes for a clock that jumps, in which a timed rider holds its start before its span, and its end after. */
    public static Lanes forPlayhead() {
        return new Lanes(true);
    }

    /** Whether a rider can be seated for this time without waiting for the next step. */
    public boolean restsAt(long time) {
        return !stepping && now == time;
    }

    /** Has the rider called back at the first step that is at or past the deadline, and does nothing else for it. */
    public void park(Rider rider, long deadline) {
        if (deadline <= now) {
            waiting.admit(rider, NEXT_STEP);
        } else {
            deadlines.add(rider, deadline);
        }
    }

    /** When a parked rider is next due, or {@link #NEVER}. */
    public long nextDeadline() {
        return waiting.isEmpty() ? deadlines.earliest() : NEXT_STEP;
    }

    /**
     * Seats a rider whose curve is at 0 at the origin, and at 1 a span later. The span may be negative. With a cycle, the
     * deadline must be the last nanosecond of the pass.
     */
    public void seatTimed(
            Rider rider,
            long deadline,
            Object target,
            ObjDoubleConsumer<?> setter,
            TimedCourse course,
            double origin,
            double span,
            Cycle cycle) {
        TimedLane lane = timedLane(rider, course.curve(), setter);
        int seat = lane.admit(rider, deadline, target, setter);
        lane.set(seat, origin, span, course.start(), course.end());
        lane.setCycle(seat, cycle);
    }

    /** Seats a spring at a time within its pass. With no deadline, it is due when its energy is spent. */
    public void seatSpring(
            Rider rider,
            long deadline,
            Object target,
            ObjDoubleConsumer<?> setter,
            SpringCourse course,
            long nanos,
            boolean back) {
        SpringLane lane = springLane(setter);
        lane.set(
                lane.admit(rider, deadline, target, setter),
                course.step(),
                back ? course.start() : course.end(),
                course.displacement(nanos, back),
                course.velocity(nanos, back),
                deadline == NEVER ? course.restEnergy() : -1);
    }

    /** Moves every lane to the time, and calls the riders that are due. Each must leave or take a seat again. */
    public void advance(long time) {
        now = time;
        stepping = true;
        for (int i = 0; i < laneCount; i++) {
            writing[i].advance(time);
        }
        waiting.advance(time);
        // These first, so that a rider which comes to wait for the next step is not called again in this one.
        waiting.callDue(time);
        deadlines.callDue(time);
        for (int i = 0; i < laneCount; i++) {
            writing[i].callDue(time);
        }
    }

    /** Computes and writes the value of every seated rider. */
    public void write(long time) {
        for (int i = 0; i < laneCount; i++) {
            WritingLane lane = writing[i];
            if (holding) {
                // A playhead has no step in which to do this.
                lane.closeGaps();
            }
            lane.write(time);
        }
        stepping = false;
    }

    /** Whether no rider has a seat. */
    public boolean isEmpty() {
        for (int i = 0; i < laneCount; i++) {
            if (!writing[i].isEmpty()) {
                return false;
            }
        }
        return waiting.isEmpty() && deadlines.isEmpty();
    }

    /** Drops empty lanes and gives back spare room. */
    public void trim(boolean idle) {
        waiting.trim(idle);
        deadlines.trim();
        lastTimed = null;
        lastSpring = null;
        int kept = 0;
        for (int i = 0; i < laneCount; i++) {
            WritingLane lane = writing[i];
            if (lane.isEmpty()) {
                forget(lane);
            } else {
                lane.trim(idle);
                writing[kept++] = lane;
            }
        }
        Arrays.fill(writing, kept, laneCount, null);
        laneCount = kept;
    }

    private SpringLane springLane(ObjDoubleConsumer<?> setter) {
        if (lastSpring == null || lastSpring.setterClass() != setter.getClass()) {
            lastSpring = springLanes.get(setter.getClass());
        }
        if (lastSpring == null) {
            lastSpring = new SpringLane(setter, now);
            springLanes.put(setter.getClass(), lastSpring);
            add(lastSpring);
        }
        return lastSpring;
    }

    private TimedLane timedLane(Rider rider, Curve curve, ObjDoubleConsumer<?> setter) {
        if (rider.lane instanceof TimedLane own && own.serves(curve, setter.getClass())) {
            return own;
        }
        if (lastTimed == null || !lastTimed.serves(curve, setter.getClass())) {
            lastTimed = findOrAdd(curve, setter);
        }
        return lastTimed;
    }

    private TimedLane findOrAdd(Curve curve, ObjDoubleConsumer<?> setter) {
        Map<Curve, TimedLane> byCurve = timedLanes.computeIfAbsent(setter.getClass(), unused -> new HashMap<>());
        TimedLane lane = byCurve.get(curve);
        if (lane == null) {
            lane = holding ? new HoldingLane(curve, setter) : new TimedLane(curve, setter);
            byCurve.put(curve, lane);
            add(lane);
        }
        return lane;
    }

    private void add(WritingLane lane) {
        if (laneCount == writing.length) {
            writing = Arrays.copyOf(writing, 2 * laneCount + 4);
        }
        writing[laneCount++] = lane;
    }

    private void forget(WritingLane lane) {
        if (lane instanceof TimedLane timed) {
            timedLanes.computeIfPresent(lane.setterClass(), (unused, byCurve) -> {
                byCurve.remove(timed.curve());
                return byCurve.isEmpty() ? null : byCurve;
            });
        } else {
            springLanes.remove(lane.setterClass());
        }
    }
}
