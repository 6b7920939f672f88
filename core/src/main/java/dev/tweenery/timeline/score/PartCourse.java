package dev.tweenery.timeline.score;

import dev.tweenery.motion.course.NumberCourse;
import dev.tweenery.motion.course.Timing;
import dev.tweenery.motion.course.VectorCourse;
import org.jspecify.annotations.Nullable;

/** One pass of a nested loop, for one property, so that the loop can be a single repeated segment of the outer part. */
final class PartCourse extends VectorCourse {
    private final Part part;
    private final long duration;

    PartCourse(Part part, long duration) {
        super(part.property.converter().dimensions());
        this.part = part;
        this.duration = duration;
        between(exactValue(part, 0), exactValue(part, duration));
    }

    /** The value at one end of the pass, where a segment can only be at its own start or end. */
    private static @Nullable Object exactValue(Part part, long time) {
        Part.Segment segment = part.segment(part.indexAt(time));
        Timing timing = segment.timing();
        boolean over = timing.passAt(segment.course(), segment.ownTime(time)) == Timing.AFTER;
        return segment.course() instanceof VectorCourse vector
                ? vector.extremeValue(over && !timing.endsAtStart())
                : null;
    }

    @Override
    public long duration() {
        return duration;
    }

    @Override
    public @Nullable NumberCourse pacer() {
        return null;
    }

    @Override
    public void position(long nanos, boolean back, double[] out) {
        long time = back ? duration - nanos : nanos;
        Part.Segment segment = part.segment(part.indexAt(time));
        segment.timing().position(segment.course(), segment.ownTime(time), out);
    }

    @Override
    public void velocity(long nanos, boolean back, double[] out) {
        long time = back ? duration - nanos : nanos;
        Part.Segment segment = part.segment(part.indexAt(time));
        segment.timing().velocity(segment.course(), segment.ownTime(time), back ? -1 : 1, out);
    }

    @Override
    public void extreme(boolean last, double[] out) {
        position(last ? duration : 0, false, out);
    }
}
