package dev.tweenery.timeline.score;

import dev.tweenery.engine.Clock;
import dev.tweenery.engine.Mover;
import dev.tweenery.engine.Scope;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.batch.Cycle;
import dev.tweenery.motion.batch.Lanes;
import dev.tweenery.motion.course.Origin;
import dev.tweenery.motion.course.TimedCourse;
import dev.tweenery.motion.course.Timing;

/** Plays one part: it holds the property for the player, and rides the player's lanes while a curve is in charge. */
final class Track extends Mover {
    private final Tracks tracks;
    private final int index;
    private final Part part;

    Track(Scope scope, Tracks tracks, int index, Part part) {
        super(
                scope,
                part.target,
                part.property,
                part.segment(0).course(),
                part.segment(0).timing());
        this.tracks = tracks;
        this.index = index;
        this.part = part;
    }

    /** Shows a time or takes a seat that will, and tells the tracks for which times that stays right. */
    @Override
    protected void due(long time) {
        int at = part.indexAt(time);
        Part.Segment segment = part.segment(at);
        long next = part.handOverTime(at);
        play(segment.course(), segment.timing());
        long own = segment.ownTime(time);
        if (course() instanceof TimedCourse only && timing().passes() == 1 && only.duration() > 0) {
            // The lane holds a plain number's start and end too, so this seat is good until the next segment.
            tracks.keep(index, at == 0 ? Long.MIN_VALUE : segment.start(), next);
            rideTimed(tracks.lanes(), only, Lanes.NEVER, segment.start(), 0, false, 1, Cycle.NONE);
            return;
        }
        long pass = timing().passAt(course(), own);
        if (pass != Timing.BEFORE && pass != Timing.AFTER && course().pacer() instanceof TimedCourse timed) {
            long passStart = segment.start() + timing().startOf(course(), pass);
            tracks.keep(index, passStart, Math.min(next, passStart + timed.duration()));
            rideTimed(
                    tracks.lanes(), timed, Lanes.NEVER, time, time - passStart, timing().goesBack(pass), 1, Cycle.NONE);
            return;
        }
        leaveLane();
        if (own < 0) {
            tracks.keep(index, Long.MIN_VALUE, segment.start());
        } else if (own == Timing.FOREVER) {
            tracks.keep(index, segment.start() + segment.length(), next);
        } else {
            tracks.keep(index, time, time + 1);
        }
        showAt(own);
    }

    @Override
    public void handOver(Origin origin) {
        part.handOver(origin, tracks.time(), tracks.rate());
        if (!tracks.isLive()) {
            origin.stop();
        }
    }

    @Override
    protected boolean isLiveOn(Clock clock) {
        return scope().clock() == clock && tracks.isLive();
    }

    @Override
    protected void evict(EndReason reason) {
        leaveLane();
        tracks.lose(this, index, reason);
    }

    @Override
    protected void fail(Throwable error) {
        tracks.report(error);
        evict(EndReason.FAILED);
    }
}
