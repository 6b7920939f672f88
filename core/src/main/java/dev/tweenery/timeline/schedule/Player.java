package dev.tweenery.timeline.schedule;

import dev.tweenery.check.Require;
import dev.tweenery.engine.Clock;
import dev.tweenery.engine.Owner;
import dev.tweenery.engine.Playhead;
import dev.tweenery.engine.PlayheadRun;
import dev.tweenery.engine.Scope;
import dev.tweenery.engine.SharedScope;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.trajectory.Timing;
import dev.tweenery.timeline.Timeline;
import dev.tweenery.timeline.TimelinePlayer;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves a playhead over a schedule. Playing is a run of the playhead's time, so it has a run's controls. */
public final class Player implements TimelinePlayer, Playhead {
    private final Scope scope;
    private final Schedule schedule;
    private final Tracks tracks;
    private final Calls calls;
    private @Nullable PlayheadRun run;
    private @Nullable SharedScope homes;
    private @Nullable Scrub scrub;
    private double speed = 1;
    private boolean reversed;
    private long time;

    /** Whether the playhead has jumped or gone back, so that the calls have yet to be told where it is. */
    private boolean callsAdrift;

    /** Whether a call comes before any move. It may be what shows the views, so it does not wait for them. */
    private boolean opensWithCall;

    /** Which way its last run was going when it ended. */
    private boolean endedForwards;

    /** Creates a player at the start of the timeline. */
    public Player(Scope scope, Timeline timeline) {
        scope.checkThread();
        this.scope = scope;
        schedule = Schedule.of(timeline);
        tracks = new Tracks(scope, this, schedule);
        calls = new Calls(schedule);
    }

    @Override
    public Playback play() {
        return start(false);
    }

    @Override
    public Playback reverse() {
        return start(true);
    }

    private Playback start(boolean backwards) {
        scope.checkThread();
        catchUp();
        PlayheadRun[] started = new PlayheadRun[1];
        scope.holdingContinuations(() -> {
            SharedScope newHomes = tracks.homes(scope);
            boolean callFirst = !backwards && calls().next() <= tracks.firstStart();
            if (callFirst) {
                newHomes.useStarter();
            }
            Scope home = newHomes.open();
            boolean continues = (run != null && run.isLive()) || tracks.wouldContinue(home.clock());
            stopScrubbing();
            // An observer that hears of the end may play it again.
            while (run != null && !run.endReason().isPresent()) {
                run.stop(EndReason.INTERRUPTED);
            }
            reversed = backwards;
            homes = newHomes;
            opensWithCall = callFirst;
            Timing timing = schedule.isEssential() ? Timing.ONCE.asEssential() : Timing.ONCE;
            started[0] = new PlayheadRun(home, this, timing, backwards ? -speed : speed, continues);
            run = started[0];
            tracks.take();
            started[0].begin();
        });
        return started[0];
    }

    @Override
    public void stop() {
        scope.checkThread();
        stopScrubbing();
        endRun(EndReason.CANCELLED);
        scope.engine().deliverIfIdle();
    }

    @Override
    public void seek(Duration to) {
        long nanos = Require.nanos("time", to);
        scope.checkThread();
        if (run != null) {
            run.seek(to);
            return;
        }
        if (scrub == null || !scrub.isAwake()) {
            tracks.clearTheWay();
        } else if (tracks.hasLostAny()) {
            scrub.take();
        }
        jumpTo(Math.min(nanos, length()));
        scope.engine().deliverIfIdle();
    }

    @Override
    public void setSpeed(double newSpeed) {
        scope.checkThread();
        speed = Require.finite("speed", newSpeed);
        if (run != null) {
            run.setSpeed(reversed ? -speed : speed);
        }
    }

    @Override
    public Subscription scrub(NumberNode progress) {
        if (length() == Timing.FOREVER) {
            throw new IllegalStateException("cannot scrub an endless timeline, since no time stands for 1");
        }
        long first = timeAt(progress);
        Scrub started = new Scrub(scope, this, tracks, progress);
        scope.holdingContinuations(() -> {
            stop();
            scrub = started;
            started.begin();
            if (!started.isAwake()) {
                seek(Duration.ofNanos(first));
            }
        });
        return started;
    }

    @Override
    public Duration time() {
        catchUp();
        return Duration.ofNanos(time);
    }

    @Override
    public String description() {
        return "timeline" + tracks.description();
    }

    @Override
    public long nanos() {
        return time;
    }

    @Override
    public long length() {
        return schedule.length();
    }

    @Override
    public List<? extends Owner> owners() {
        return tracks.all();
    }

    @Override
    public void setReduced(boolean reduced) {
        tracks.setReduced(reduced);
        calls().setReduced(reduced, time == 0 ? -1 : time);
    }

    @Override
    public long stretchFrom(long from, boolean forwards) {
        return schedule.waits().stretchFrom(from, forwards);
    }

    @Override
    public long stillFrom(long from, boolean forwards) {
        return Math.max(0, tracks.stillFor(forwards) - Math.abs(from - time));
    }

    @Override
    public long nextCall(long horizon) {
        calls().dropLongBefore(horizon);
        return calls.next();
    }

    @Override
    public void playTo(long to, boolean forwards) {
        boolean atCall = forwards && to == calls().next();
        callsAdrift |= !forwards;
        time = to;
        tracks.show(
                to, tracks.isReduced() ? Tracks.Moment.WITHOUT_MOVES : atCall ? momentOfCall() : Tracks.Moment.EXACT);
    }

    @Override
    public Runnable takeCall() {
        Tracks.Moment moment = momentOfCall();
        Runnable action = calls.take();
        if (tracks.isReduced()) {
            tracks.show(time, moment);
        }
        if (opensWithCall && homes != null) {
            opensWithCall = false;
            homes.releaseStarter();
        }
        return action;
    }

    @Override
    public void writeBindings() {
        tracks.writeBindings();
    }

    private Tracks.Moment momentOfCall() {
        return calls.followsSnap() ? Tracks.Moment.EXACT : Tracks.Moment.BEFORE_JUMPS;
    }

    @Override
    public void jumpTo(long to) {
        callsAdrift = true;
        time = to;
        tracks.show(to, Tracks.Moment.EXACT);
    }

    @Override
    public boolean isSpent() {
        return tracks.hasLostAll() && !hasCallsToMake();
    }

    @Override
    public void end(EndReason reason, boolean forwards, boolean rests) {
        PlayheadRun ended = run;
        endedForwards = forwards;
        if (homes != null) {
            homes.close();
            homes = null;
        }
        // The tracks still own their properties, so that they hear of a run that a setter starts on another of them.
        if (reason == EndReason.FINISHED) {
            finish(forwards);
        } else if (rests) {
            tracks.rest();
        }
        if (run == ended) {
            tracks.release(reason);
            run = null;
            setReduced(false);
        }
    }

    private void finish(boolean forwards) {
        if (!forwards) {
            jumpTo(0);
            return;
        }
        long end = Math.max(time, schedule.settled());
        while (nextCall(end) <= end) {
            scope.callLater(calls.take());
        }
        time = end;
        if (length() == Timing.FOREVER) {
            tracks.showTargets();
        } else {
            tracks.show(end, Tracks.Moment.EXACT);
        }
    }

    void endRun(EndReason reason) {
        if (run != null) {
            run.stop(reason);
        }
    }

    boolean isPlaying() {
        return run != null;
    }

    boolean goesForwards() {
        return (run == null || run.endReason().isPresent()) ? endedForwards : run.goesForwards();
    }

    boolean hasCallsToMake() {
        return run != null && goesForwards() && calls().next() != Timing.FOREVER;
    }

    /** How fast the playhead was moving in the last frame. */
    double rate() {
        return run != null ? (run.isLive() ? run.rate() : 0) : scrub != null ? scrub.rate() : 0;
    }

    boolean isLiveOn(Clock clock) {
        return run != null ? run.isLive() && run.scope().clock() == clock : scrub != null && scrub.isLiveOn(clock);
    }

    void report(Throwable error) {
        (run != null ? run.scope() : scope).report(error);
    }

    long timeAt(NumberNode progress) {
        return Math.round(Math.max(0, Math.min(1, progress.get())) * (double) length());
    }

    private void catchUp() {
        if (run != null) {
            run.catchUp();
        }
    }

    private Calls calls() {
        if (callsAdrift) {
            callsAdrift = false;
            calls.skipTo(time == 0 ? -1 : time);
        }
        return calls;
    }

    private void stopScrubbing() {
        if (scrub != null) {
            scrub.close();
            scrub = null;
        }
    }
}
