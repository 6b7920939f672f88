package dev.tweenery.timeline.score;

import dev.tweenery.check.Require;
import dev.tweenery.engine.Described;
import dev.tweenery.engine.Run;
import dev.tweenery.engine.Scope;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.course.Timing;
import dev.tweenery.timeline.Timeline;
import dev.tweenery.timeline.TimelinePlayer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Moves a playhead over a score. Playing is an ordinary run of the playhead's time, so it has a run's controls. */
public final class Player implements TimelinePlayer, Described {
    private static final DoubleProperty<Player> PLAYHEAD =
            DoubleProperty.of("timeline", player -> (double) player.time, (player, time) -> player.moveTo((long) time));

    private final Scope scope;
    private final Score score;

    /** A score that is one loop is played as its body, which keeps its moves in the lanes. */
    private final Item.@Nullable Loop loop;

    private final Tracks tracks;
    private final Cues cues;
    private final List<Item.Placed> dueCues = new ArrayList<>();
    private @Nullable Run run;
    private @Nullable Subscription scrubbing;
    private double speed = 1;
    private boolean reversed;
    private boolean seeking;
    private long time;

    /** Cues up to this time are behind the playhead. */
    private long cuesPassed = -1;

    /** Creates a player at the start of the timeline. */
    public Player(Scope scope, Timeline timeline) {
        scope.checkThread();
        this.scope = scope;
        score = (Score) timeline;
        loop = score.asLoop();
        tracks = new Tracks(scope, this, loop == null ? score : loop.body());
        cues = new Cues(score);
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
        stopScrubbing();
        long anchor = isLive() || tracks.wouldContinue() ? scope.frameNanos() : Run.freshAnchor(scope);
        end(EndReason.INTERRUPTED);
        reversed = backwards;
        Timing timing = score.isEssential() ? Timing.ONCE.asEssential() : Timing.ONCE;
        Run started = scope.runs().launch(this, PLAYHEAD, new ClockCourse(score), timing, anchor);
        if (!started.endReason().isPresent()) {
            run = started;
            tracks.claim();
            started.onSeek(() -> seeking = true);
            started.onEnd(reason -> letGo(started));
            started.setSpeed(backwards ? -speed : speed);
            long passed = cuesPassed;
            started.seek(Duration.ofNanos(time));
            cuesPassed = passed;
        }
        scope.engine().deliverIfIdle();
        return started;
    }

    @Override
    public void stop() {
        scope.checkThread();
        stopScrubbing();
        end(EndReason.CANCELLED);
        scope.engine().deliverIfIdle();
    }

    @Override
    public void seek(Duration to) {
        long nanos = Require.nanos("time", to);
        scope.checkThread();
        if (run != null && !run.endReason().isPresent()) {
            run.seek(to);
        } else {
            jumpTo(Math.min(nanos, score.length()), tracks.mayBeOverwritten());
        }
    }

    @Override
    public void setSpeed(double newSpeed) {
        scope.checkThread();
        speed = Require.notNegative("speed", newSpeed);
        if (run != null) {
            run.setSpeed(reversed ? -speed : speed);
        }
    }

    @Override
    public Subscription scrub(NumberNode progress) {
        if (score.length() == Timing.FOREVER) {
            throw new IllegalStateException("cannot scrub an endless timeline, since no time stands for 1");
        }
        long first = timeAt(progress);
        stop();
        jumpTo(first, true);
        // Being observed makes the node's changes ask for frames. It is read before the graph propagates, so that
        // values which the timeline moves are not a frame behind; a change that comes later needs one more frame.
        Subscription observing = progress.onChange(() -> {
            if (timeAt(progress) != time) {
                scope.requestFrame();
            }
        });
        Subscription reading = scope.addPersistentFrameCallback(FramePhase.ADVANCE, now -> {
            long wanted = timeAt(progress);
            if (wanted != time) {
                jumpTo(wanted, tracks.mayBeContested());
            }
        });
        Subscription both = () -> {
            observing.close();
            reading.close();
        };
        scrubbing = both;
        return both;
    }

    @Override
    public Duration time() {
        return Duration.ofNanos(time);
    }

    @Override
    public String description() {
        return "timeline" + tracks.description();
    }

    /** How fast the tracks' time is passing. */
    double rate() {
        double rate = run == null ? 0 : run.rate();
        return loop != null && loop.timing().goesBack(loop.passAt(time)) ? -rate : rate;
    }

    boolean isLive() {
        return run != null && run.isLive();
    }

    void end(EndReason reason) {
        scope.engine().owners().clear(this, PLAYHEAD, reason);
        letGo(run);
    }

    private void letGo(@Nullable Run ended) {
        if (ended != null && ended == run) {
            run = null;
            tracks.release();
        }
    }

    private void stopScrubbing() {
        if (scrubbing != null) {
            scrubbing.close();
            scrubbing = null;
        }
    }

    private long timeAt(NumberNode progress) {
        return Math.round(Math.max(0, Math.min(1, progress.get())) * (double) score.length());
    }

    private void jumpTo(long to, boolean afresh) {
        letGo(run);
        if (afresh) {
            tracks.clearTheWay();
        }
        seeking = true;
        moveTo(to);
        scope.engine().deliverIfIdle();
    }

    private void moveTo(long to) {
        boolean playsOn = !seeking && (to > time || (to == time && !reversed));
        seeking = false;
        if (playsOn) {
            queueCues(to);
        }
        cuesPassed = to == 0 && !playsOn ? -1 : to;
        time = to;
        tracks.show(loop == null ? to : loop.bodyTime(to));
    }

    private void queueCues(long upTo) {
        cues.collect(cuesPassed, upTo, 0, dueCues);
        if (!dueCues.isEmpty()) {
            dueCues.sort(Comparator.comparingLong(Item.Placed::start));
            dueCues.forEach(placed -> scope.callLater(((Item.Cue) placed.item()).action()));
            dueCues.clear();
        }
    }
}
