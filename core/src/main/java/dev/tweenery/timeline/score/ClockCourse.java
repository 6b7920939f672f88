package dev.tweenery.timeline.score;

import dev.tweenery.motion.course.NumberCourse;

/** A number that is simply the time, in nanoseconds: the course of a playhead. */
final class ClockCourse extends NumberCourse {
    private final Score score;

    ClockCourse(Score score) {
        super(0, (double) score.settled());
        this.score = score;
    }

    @Override
    public long duration() {
        return score.length();
    }

    @Override
    public boolean hasRest() {
        return false;
    }

    @Override
    public long stillTime() {
        return score.settled();
    }

    @Override
    public double position(long nanos, boolean back) {
        return (double) nanos;
    }

    @Override
    public double velocity(long nanos, boolean back) {
        return 1e9;
    }
}
