package dev.tweenery.timeline.schedule;

import dev.tweenery.engine.Clock;
import dev.tweenery.engine.EngineObserver;
import dev.tweenery.engine.Mover;
import dev.tweenery.engine.Owner;
import dev.tweenery.engine.Owners;
import dev.tweenery.engine.Scope;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.batch.Batches;
import dev.tweenery.motion.batch.Cycle;
import dev.tweenery.motion.trajectory.Origin;
import dev.tweenery.motion.trajectory.TimedTrajectory;
import dev.tweenery.motion.trajectory.Timing;
import org.jspecify.annotations.Nullable;

/** Plays one plan: it owns the property for the player, and fits the player's batches while a curve is in charge. */
final class Track extends Mover {
    private final Tracks tracks;
    private final int index;
    private final TrackPlan whole;

    /** The whole, or one pass of it if the timeline is played as the body of its loop. */
    private final TrackPlan plan;

    private @Nullable Claim claim;

    /** Whether something else has taken the property since the player last took it. */
    boolean lost;

    Track(Scope scope, Tracks tracks, int index, TrackPlan whole, TrackPlan plan) {
        super(
                scope,
                plan.target,
                plan.property,
                plan.segment(0).trajectory(),
                plan.segment(0).timing());
        this.tracks = tracks;
        this.index = index;
        this.whole = whole;
        this.plan = plan;
    }

    /** Takes the property, and replaces the timelines that have it or still lay claim to it. */
    void take(Owners owners) {
        dropClaim(owners);
        while (owners.writerOf(target(), property()) instanceof Track other && other != this) {
            owners.announce(this);
            other.lose(EndReason.INTERRUPTED, true);
        }
        if (owners.writerOf(target(), tracks.claimOn(property())) instanceof Claim older) {
            older.replace();
        }
        lost = false;
        owners.take(this);
    }

    void release(Owners owners, EndReason reason) {
        tellEnded(reason);
        owners.release(this);
        dropClaim(owners);
    }

    private void tellEnded(EndReason reason) {
        EngineObserver observer = scope().engine().observer();
        if (observer != null) {
            observer.trackEnded(this, reason);
        }
    }

    private void dropClaim(Owners owners) {
        if (claim != null) {
            owners.release(claim);
            claim = null;
        }
    }

    /** Shows a time or takes a row that will, and tells the tracks for which times that stays right. */
    @Override
    protected void due(long time) {
        boolean early = tracks.isBeforeJumps();
        int at = plan.indexAt(early ? time - 1 : time);
        TrackPlan.Segment segment = plan.segment(at);
        long next = plan.handOverTime(at);
        play(segment.trajectory(), segment.timing());
        long own = early && time == segment.start() ? -1 : segment.ownTime(time);
        if (!tracks.isReduced() && !early && enter(at, own)) {
            return;
        }
        leaveBatch();
        if (own < 0) {
            tracks.keep(index, Long.MIN_VALUE, segment.start());
        } else if (own == Timing.FOREVER && (!tracks.isReduced() || plan.chainEnd(at) == at)) {
            tracks.keep(index, segment.end(), next);
        } else {
            long ahead = early || tracks.isReduced() ? 0 : plan.stillFor(time, true);
            long behind = ahead == 0 ? 0 : Math.max(0, plan.stillFor(time, false) - 1);
            tracks.keep(index, time - behind, time + ahead);
        }
        if (own >= 0 && tracks.skipsMoves()) {
            showWithoutMoving(plan, time);
        } else if (early && own > 0 && own != Timing.FOREVER && startsPass(own)) {
            showExtreme(!timing().goesBack(timing().passAt(trajectory(), own - 1)));
        } else {
            showAt(own);
        }
    }

    private boolean startsPass(long own) {
        return timing().passes() > 1 && timing().passAt(trajectory(), own) != timing().passAt(trajectory(), own - 1);
    }

    private boolean enter(int at, long own) {
        TrackPlan.Segment segment = plan.segment(at);
        long next = plan.handOverTime(at);
        if (!tracks.isPlaying()
                && trajectory() instanceof TimedTrajectory only
                && timing().passes() == 1
                && only.duration() > 0) {
            // The batch holds a plain number's start and end too, so no seek within the segment needs a visit. Playing
            // gives the row up instead, or each frame would cost all the tracks.
            tracks.keep(index, at == 0 ? Long.MIN_VALUE : segment.start(), next);
            enterTimed(tracks.batches(), only, Batches.NEVER, segment.start(), 0, false, 1, Cycle.NONE);
            return true;
        }
        long pass = timing().passAt(trajectory(), own);
        if (pass != Timing.BEFORE && pass != Timing.AFTER && trajectory().scalar() instanceof TimedTrajectory timed) {
            long passStart = segment.start() + timing().startOf(trajectory(), pass);
            tracks.keep(index, passStart, Math.min(next, passStart + timed.duration()));
            enterTimed(tracks.batches(), timed, Batches.NEVER, passStart, 0, timing().goesBack(pass), 1, Cycle.NONE);
            return true;
        }
        return false;
    }

    /** Shows where the moves that have begun by a time are going to stop. */
    private void showWithoutMoving(TrackPlan within, long time) {
        int at = within.indexAt(time);
        TrackPlan.Segment segment = within.segment(at);
        TrackPlan.Passes passes = segment.passes();
        if (time < segment.start()) {
            show(segment, -1);
        } else if (passes != null && segment.isSlowLoop() && time < segment.end()) {
            long own = time - segment.start();
            long pass = passes.loop().passAt(own);
            showWithoutMoving(passes.planOf(pass), passes.loop().bodyTime(pass, own));
        } else {
            TrackPlan.Segment last = within.segment(within.chainEnd(at));
            show(last, last.length() == Timing.FOREVER ? 0 : Timing.FOREVER);
        }
    }

    private void show(TrackPlan.Segment segment, long own) {
        play(segment.trajectory(), segment.timing());
        showAt(own);
    }

    /** Writes the target of its last move, even if that is endless. */
    void showTarget() {
        show(whole.last(), Timing.FOREVER);
    }

    /** Writes its resting value. */
    void rest(Origin origin) {
        handOver(origin);
        showRest(origin);
    }

    @Override
    @SuppressWarnings("unchecked") // The typed API pairs each property with a target of its type.
    public void handOver(Origin origin) {
        boolean follows = tracks.isPlaying() && !tracks.isReduced();
        double rate = tracks.rate();
        long time = tracks.time();
        plan.segmentAt(tracks.isBeforeJumps() ? time - 1 : time).handOver(origin, time, rate);
        if (!follows) {
            // What is shown is not the plan's value, or is not on its way to the plan's end.
            double[] velocity = origin.velocity();
            origin.readFrom(target(), (Property<Object, ?>) property());
            for (int i = 0; i < velocity.length; i++) {
                origin.setVelocity(i, velocity[i]);
            }
        }
        if (tracks.isPlaying()) {
            whole.restAfter(origin, tracks.goesForwards());
        }
    }

    @Override
    protected boolean isLiveOn(Clock clock) {
        return tracks.isLiveOn(clock);
    }

    @Override
    protected void evict(EndReason reason) {
        lose(reason, false);
    }

    @Override
    protected void fail(Throwable error) {
        tracks.report(error);
        evict(EndReason.FAILED);
    }

    private void lose(EndReason reason, boolean replaced) {
        Owners owners = scope().engine().owners();
        leaveBatch();
        tellEnded(reason);
        owners.release(this);
        if (!lost) {
            lost = true;
            if (!replaced && reason == EndReason.INTERRUPTED && tracks.hasCallsToMake()) {
                claim = new Claim();
                owners.take(claim);
            }
            tracks.lose(index, reason, replaced);
        }
    }

    /** Marks a property that a run has taken from a timeline, so that a later timeline still finds this one to replace. */
    private final class Claim extends Owner {
        Claim() {
            super(Track.this.scope(), plan.target, tracks.claimOn(plan.property));
        }

        void replace() {
            evict(EndReason.INTERRUPTED);
            tracks.endIfAllLost(EndReason.INTERRUPTED, true);
        }

        @Override
        public void handOver(Origin origin) {
            origin.continueFrom(0, 0, 0);
        }

        @Override
        protected boolean isLiveOn(Clock clock) {
            return false;
        }

        @Override
        protected void evict(EndReason reason) {
            scope().engine().owners().release(this);
        }
    }
}
