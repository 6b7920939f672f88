package dev.tweenery.engine;

import dev.tweenery.curve.Curves;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.batch.Batches;
import dev.tweenery.motion.trajectory.Origin;
import dev.tweenery.motion.trajectory.Timed;
import dev.tweenery.motion.trajectory.TimedTrajectory;
import dev.tweenery.motion.trajectory.Timing;
import org.jspecify.annotations.Nullable;

/**
 * A run of a timeline's time. It stops at each call until that has been made, and then goes on through the rest of the
 * frame, so what a call sees and does is the same however long the frame is.
 */
public final class PlayheadRun extends Run {
    private static final DoubleProperty<Playhead> TIME = DoubleProperty.of(
            "timeline", playhead -> (double) playhead.nanos(), (playhead, time) -> playhead.jumpTo((long) time));

    /** A call that seeks backwards makes a loop, which catches up by this many passes in a frame and no more. */
    private static final int MOST_SEEKS = 100;

    private final Playhead playhead;
    private final Runnable makeCall = this::makeCall;
    private final Runnable goOn = this::goOn;
    private State state = State.PLAYING;
    private boolean reduced;

    /** Whether the clock has been told of its jumps since it began or was sought. */
    private boolean jumped;

    private int seeks;

    /** How much of its time it is waiting out with no frames, since nothing moves in that. */
    private long still;

    /** Creates a run from where a playhead is, whose time counts from the last frame if it continues a movement. */
    public PlayheadRun(Scope scope, Playhead playhead, Timing timing, double speed, boolean continues) {
        super(
                scope,
                playhead,
                TIME,
                new TimedTrajectory(new Timed(playhead.length(), Curves.LINEAR), 0, (double) playhead.length()),
                timing,
                continues && scope.hasBeenShown() ? scope.frameNanos() : freshAnchor(scope));
        this.playhead = playhead;
        ownControls().base = playhead.nanos();
        controls.speed = speed;
        reduced = isReduced();
    }

    /** Sets off, once the playhead has taken its properties. */
    public void begin() {
        playhead.setReduced(reduced);
        // It is in no table of owners, so its scope always holds it.
        join();
        begin(false, false);
        boolean forwards = controls.speed >= 0;
        // Under reduced motion, the start of a move that is about to be skipped would only flash.
        if (controls.reason == null
                && (!reduced || (controls.dwell == 0 && playhead.stretchFrom(controls.base, forwards) > 0))) {
            playhead.playTo(controls.base, forwards);
        }
    }

    /** Ends it, unless it has ended. Follow with {@link Engine#deliverIfIdle}. */
    public void stop(EndReason reason) {
        catchUp();
        end(reason);
    }

    /** Also brings the playhead along through a wait, which changes no value. */
    @Override
    public void catchUp() {
        super.catchUp();
        if (still <= 1 || rate() == 0) {
            return;
        }
        long from = playhead.nanos();
        int direction = goesForwards() ? 1 : -1;
        if (reduced) {
            passWaits(scope.frameNanos(), from + direction * (still - 1));
        }
        long step = Math.min(Math.abs(time() - from), still - 1);
        if (step > 0) {
            still -= step;
            playhead.playTo(from + direction * step, goesForwards());
        }
    }

    @Override
    protected void refresh() {
        catchUp();
        still = 0;
        if (controls.reason == null && reduced != isReduced()) {
            retime(time()).dwell = 0;
            reduced = !reduced;
            playhead.setReduced(reduced);
        }
        super.refresh();
    }

    @Override
    protected void due(long now) {
        seeks = 0;
        if (state == State.CALL_QUEUED) {
            batches().park(this, Batches.NEXT_STEP);
        } else {
            // If a call is being made, it has opened a dialog, behind which the timeline goes on.
            advance(now);
        }
    }

    @Override
    void showSought(long time) {
        if (state == State.CALL_QUEUED) {
            state = State.PLAYING;
        }
        if (state == State.CALLING && (++seeks > MOST_SEEKS || time == playhead.nanos())) {
            state = State.PLAYING;
            retime(time);
        }
        if (reduced && time <= playhead.nanos()) {
            dwellIfChained();
        }
        jumped = false;
        playhead.jumpTo(time);
    }

    @Override
    void showEnd(EndReason reason, boolean forwards, @Nullable Origin rest) {
        playhead.end(reason, forwards, rest != null);
    }

    @Override
    void dwellIfChained() {
        Clock clock = scope.clock();
        if (clock != null
                && scope.engine.callbacks.isCalling()
                && playhead.owners().stream().anyMatch(owner -> clock.jumps.contains(owner, clock.frameNanos()))) {
            controls.dwell = LEAST_DWELL;
        }
    }

    @Override
    long time() {
        return reduced || state != State.PLAYING ? controls.base : super.time();
    }

    /** At a call, the anchor is the moment within the frame at which the call came. */
    @Override
    Controls retime(long time) {
        still = 0;
        if (state == State.PLAYING) {
            return super.retime(time);
        }
        controls.base = time;
        return controls;
    }

    private void advance(long now) {
        state = State.PLAYING;
        still = 0;
        anchor = anchor == NEXT_FRAME ? now : anchor;
        double rate = controls.rate();
        if (rate == 0) {
            leaveBatch();
            return;
        }
        boolean forwards = rate > 0;
        long call = forwards ? playhead.nextCall(timeAt(now)) : Timing.FOREVER;
        long limit = forwards ? Math.min(call, total()) : 0;
        if (reduced && dwells(now)) {
            return;
        }
        long time = reduced ? passWaits(now, limit) : forwards ? Math.min(timeAt(now), limit) : timeAt(now);
        if (time == call) {
            if (!reduced) {
                anchor = Math.min(now, anchor + (long) ((double) (call - controls.base) / rate));
            }
            controls.base = call;
            state = State.CALL_QUEUED;
            batches().park(this, Batches.NEXT_STEP);
            scope.engine.callbacks.add(scope, makeCall, false);
        } else if (playhead.isSpent()) {
            end(EndReason.INTERRUPTED);
            return;
        } else if (time == limit) {
            end(EndReason.FINISHED);
            return;
        } else {
            waitFrom(now, time, limit);
        }
        playhead.playTo(time, forwards);
    }

    /** Stands out its dwell, if it has one, and says whether some is left. */
    private boolean dwells(long now) {
        long stood = Math.min(controls.dwell, now - anchor);
        controls.dwell -= stood;
        anchor += stood;
        if (controls.dwell > 0) {
            batches().park(this, now + controls.dwell);
            return true;
        }
        if (!jumped) {
            jumped = true;
            playhead.owners().forEach(owner -> clock().jumps.add(owner, now));
        }
        return false;
    }

    /** Spends the time since the anchor on waits alone, and says where that leads. */
    private long passWaits(long now, long limit) {
        boolean forwards = controls.speed > 0;
        double speed = Math.abs(controls.speed);
        long left = Math.min((long) ((double) (now - anchor) * speed), FAR);
        long time = forwards ? Math.min(controls.base, limit) : controls.base;
        while (time != limit) {
            long stretch = playhead.stretchFrom(time, forwards);
            long step = Math.min(stretch > 0 ? Math.min(stretch, left) : -stretch, Math.abs(limit - time));
            if (step == 0) {
                left = stretch == 0 ? 0 : left;
                break;
            }
            left -= stretch > 0 ? step : 0;
            time += forwards ? step : -step;
        }
        controls.base = time;
        anchor = now - (long) ((double) left / speed);
        return time;
    }

    /** Waits until it has something to show if it can be seen, and no longer than until its next call or its end. */
    private void waitFrom(long now, long time, long limit) {
        long stretch = reduced ? playhead.stretchFrom(time, controls.speed > 0) : Timing.FOREVER;
        long longest = Math.min(stretch, Math.abs(limit - time));
        if (stretch == 0) {
            leaveBatch();
        } else if (needsFrames()) {
            still = Math.min(playhead.stillFrom(time, controls.speed > 0), longest);
            batches().park(this, still > 0 ? deadline(now, still) : Batches.NEXT_STEP);
        } else if (isEndless() && (limit == Timing.FOREVER || !scope.isShowing() || !scope.isOpen())) {
            leaveBatch();
        } else {
            batches().park(this, deadline(now, longest) + 1);
        }
    }

    private void makeCall() {
        if (state != State.CALL_QUEUED) {
            return;
        }
        if (rate() <= 0) {
            state = State.PLAYING;
            return;
        }
        state = State.CALLING;
        try {
            playhead.takeCall().run();
        } finally {
            // Behind the callbacks that the call has set off, which a shorter frame would have made first too.
            scope.engine.callbacks.add(scope, goOn, false);
        }
    }

    private void goOn() {
        if (state == State.CALLING) {
            state = State.PLAYING;
            if (rate() != 0 && anchor != NEXT_FRAME) {
                advance(scope.frameNanos());
                if (state != State.CALL_QUEUED) {
                    playhead.writeBindings();
                }
            }
        }
    }

    private enum State {
        PLAYING,
        CALL_QUEUED,
        CALLING
    }
}
