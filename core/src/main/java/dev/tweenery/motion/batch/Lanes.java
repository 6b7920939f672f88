package dev.tweenery.motion.batch;

import dev.tweenery.curve.Curve;
import dev.tweenery.motion.course.SpringCourse;
import dev.tweenery.motion.course.TimedCourse;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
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
    private final List<WritingLane> writing = new ArrayList<>();
    private final Map<Class<?>, Map<Curve, TimedLane>> timedLanes = new HashMap<>();
    private final Map<Class<?>, SpringLane> springLanes = new HashMap<>();
    private final ArrayList<Rider> due = new ArrayList<>();
    private final boolean holding;
    private @Nullable TimedLane lastTimed;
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
        waiting.admit(rider, deadline);
    }

    /** Seats a rider whose curve is at 0 at the origin, and at 1 a span later. The span may be negative. With a cycle, the deadline must be the last nanosecond of the pass. */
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
        SpringLane lane = rider.lane instanceof SpringLane own && own.setterClass() == setter.getClass()
                ? own
                : springLanes.get(setter.getClass());
        if (lane == null) {
            lane = new SpringLane(setter, now);
            springLanes.put(setter.getClass(), lane);
            writing.add(lane);
        }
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
        for (int i = 0; i < writing.size(); i++) {
            writing.get(i).advance(time, due);
        }
        waiting.advance(time, due);
        try {
            for (int i = 0; i < due.size(); i++) {
                Rider rider = due.get(i);
                // An earlier rider's setter may have ended this one.
                if (rider.lane != null) {
                    call(rider);
                }
            }
        } finally {
            due.clear();
        }
    }

    /** Computes and writes the value of every seated rider. */
    public void write(long time) {
        for (int i = 0; i < writing.size(); i++) {
            WritingLane lane = writing.get(i);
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
        for (int i = 0; i < writing.size(); i++) {
            if (!writing.get(i).isEmpty()) {
                return false;
            }
        }
        return waiting.isEmpty();
    }

    /** Drops empty lanes and gives back spare room. */
    public void trim(boolean idle) {
        waiting.trim(idle);
        lastTimed = null;
        int kept = 0;
        for (int i = 0; i < writing.size(); i++) {
            WritingLane lane = writing.get(i);
            if (lane.isEmpty()) {
                forget(lane);
            } else {
                lane.trim(idle);
                writing.set(kept++, lane);
            }
        }
        while (writing.size() > kept) {
            writing.remove(writing.size() - 1);
        }
        if (idle) {
            due.trimToSize();
        }
    }

    private void call(Rider rider) {
        try {
            rider.due(now);
        } catch (Throwable error) {
            rider.fail(error);
        }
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
            writing.add(lane);
        }
        return lane;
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
