package dev.tweenery.timeline.schedule;

import dev.tweenery.motion.trajectory.NumberTrajectory;
import dev.tweenery.motion.trajectory.Timing;
import dev.tweenery.motion.trajectory.VectorTrajectory;
import org.jspecify.annotations.Nullable;

/** One pass of a nested loop, for one property, so that the loop can be a single repeated segment of the outer plan. */
final class PassTrajectory extends VectorTrajectory {
    private final TrackPlan plan;
    private final long duration;

    PassTrajectory(TrackPlan plan, long duration) {
        super(plan.property.converter().dimensions());
        this.plan = plan;
        this.duration = duration;
        between(exactValue(plan, 0), exactValue(plan, duration));
    }

    /** The value at one end of the pass, where a segment can only be at its own start or end. */
    private static @Nullable Object exactValue(TrackPlan plan, long time) {
        TrackPlan.Segment segment = plan.segmentAt(time);
        Timing timing = segment.timing();
        boolean over = timing.passAt(segment.trajectory(), segment.ownTime(time)) == Timing.AFTER;
        return segment.trajectory() instanceof VectorTrajectory vector
                ? vector.extremeValue(over && !timing.endsAtStart())
                : null;
    }

    @Override
    public long duration() {
        return duration;
    }

    @Override
    public @Nullable NumberTrajectory scalar() {
        return null;
    }

    @Override
    public void position(long nanos, boolean back, double[] out) {
        long time = back ? duration - nanos : nanos;
        TrackPlan.Segment segment = plan.segmentAt(time);
        segment.timing().position(segment.trajectory(), segment.ownTime(time), out);
    }

    @Override
    public void velocity(long nanos, boolean back, double[] out) {
        long time = back ? duration - nanos : nanos;
        TrackPlan.Segment segment = plan.segmentAt(time);
        segment.timing().velocity(segment.trajectory(), segment.ownTime(time), back ? -1 : 1, out);
    }

    @Override
    public void extreme(boolean last, double[] out) {
        position(last ? duration : 0, false, out);
    }
}
