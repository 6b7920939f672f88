package dev.tweenery.engine;

import dev.tweenery.check.Require;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.batch.Batches;
import dev.tweenery.motion.trajectory.Origin;
import dev.tweenery.motion.trajectory.TimedTrajectory;
import dev.tweenery.motion.trajectory.Timing;
import dev.tweenery.motion.trajectory.Trajectory;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * One motion on one property. Its value is a function of its own time, and a batch merely continues that function, so
 * every change of state comes down to moving the clock and being placed again.
 */
public sealed class Run extends Mover implements Playback permits PlayheadRun, SpringRun {
    /** The anchor of a run whose clock starts with the next frame. */
    public static final long NEXT_FRAME = Long.MIN_VALUE;

    /** Nanoseconds that are beyond any interest, yet cannot overflow a sum. */
    static final long FAR = 4_000_000_000_000_000_000L;

    /** Under reduced motion, the least time between the jumps of a property that callbacks keep moving. */
    public static final long LEAST_DWELL = 500_000_000;

    Controls controls = Controls.UNTOUCHED;

    /** The frame time at which the run's own time was {@link Controls#base}. */
    long anchor;

    Run(Scope scope, Object target, Property<?, ?> property, Trajectory trajectory, Timing timing, long anchor) {
        super(scope, target, property, trajectory, timing);
        this.anchor = anchor;
    }

    /** The anchor for a run that starts now in a scope. */
    public static long freshAnchor(Scope scope) {
        Clock clock = scope.clock();
        return clock == null || !scope.hasBeenShown() ? NEXT_FRAME : clock.freshAnchor();
    }

    /** What its starter is given to control it with. */
    Playback playback() {
        return this;
    }

    /** Sets off, once it has taken its property. */
    void begin(boolean instant, boolean jumps) {
        if (controls.reason != null) {
            return;
        }
        if (!scope.leavesRunsToOwners()) {
            join();
        }
        Clock clock = scope.clock();
        if (clock != null) {
            clock.tellStarted(this);
        } else if (scope.engine.observed) {
            ownControls().site = new Throwable();
        }
        if (instant) {
            end(EndReason.FINISHED);
        } else if (scope.isClosed()) {
            end(EndReason.DISPOSED);
        } else if (controls.reason == null) {
            if (isReduced()) {
                ownControls().ahead = true;
                dwellIfChained();
            }
            if (clock != null && Placing.tryBatch(this, clock)) {
                clock.requestFrameAfter(0);
            } else {
                refresh();
            }
            if (jumps && (!isReduced() || timing().delay() > 0)) {
                showSafely(-1);
            }
        }
    }

    @Override
    public void pause() {
        if (canControl() && !controls.paused) {
            retime(time()).paused = true;
            leaveBatch();
            if (scope.clock != null) {
                scope.clock.wake();
            }
        }
    }

    @Override
    public void resume() {
        if (canControl() && controls.paused) {
            controls.paused = false;
            anchor = freshAnchor(scope);
            refresh();
        }
    }

    @Override
    public boolean isPaused() {
        return controls.paused;
    }

    @Override
    public void seek(Duration time) {
        long nanos = Require.nanos("time", time);
        if (canControl()) {
            retime(Math.min(nanos, total()));
            anchor = isPaced() ? anchor : freshAnchor(scope);
            refresh();
            showSought(controls.base);
        }
    }

    @Override
    public void setSpeed(double speed) {
        Require.finite("speed", speed);
        if (canControl()) {
            boolean stood = controls.rate() == 0;
            retime(time()).speed = speed;
            if (!controls.paused) {
                anchor = stood ? freshAnchor(scope) : anchor;
                refresh();
            }
        }
    }

    @Override
    public void finish() {
        if (canControl()) {
            end(EndReason.FINISHED);
            scope.engine.deliverIfIdle();
        }
    }

    @Override
    public void cancel() {
        if (canControl()) {
            end(EndReason.CANCELLED);
            scope.engine.deliverIfIdle();
        }
    }

    @Override
    public Optional<EndReason> endReason() {
        return Optional.ofNullable(controls.reason);
    }

    @Override
    public Playback onEnd(Consumer<? super EndReason> callback) {
        Objects.requireNonNull(callback, "callback");
        scope.checkThread();
        EndReason reason = controls.reason;
        if (reason != null) {
            scope.callLater(() -> callback.accept(reason));
            scope.engine.deliverIfIdle();
        } else {
            Controls own = ownControls();
            if (own.callbacks == null) {
                own.callbacks = new ArrayList<>(1);
            }
            own.callbacks.add(callback);
        }
        return this;
    }

    void showSought(long time) {
        showSafely(time);
    }

    /** Whether it is or was on its way to the end, rather than to the start. */
    public boolean goesForwards() {
        return controls.speed >= 0;
    }

    /** How fast its time is passing: zero while it is paused, and once it has ended. */
    public double rate() {
        return controls.reason == null ? controls.rate() : 0;
    }

    /** The stack of the call that started it, if that came before it had a clock whose observers could be told. */
    public @Nullable Throwable site() {
        return controls.site;
    }

    @Override
    protected void refresh() {
        Clock clock = scope.clock();
        if (clock == null || controls.reason != null || controls.paused || isWaiting()) {
            leaveBatch();
        } else {
            clock.placeSoon(this);
        }
    }

    @Override
    protected void leaveClock(Clock clock) {
        if (controls.reason == null) {
            catchUp();
            retime(time()).ahead = true;
            anchor = NEXT_FRAME;
            leaveBatch();
        }
    }

    @Override
    protected boolean playsOut() {
        return !isWaiting() && !isEndless();
    }

    @Override
    protected Object animation() {
        return this;
    }

    @Override
    protected void due(long now) {
        Placing.place(this, now);
    }

    /** Leaves its batch, to be due no more until something changes. */
    void stand() {
        leaveBatch();
    }

    /** The frame time by which the run will have covered some of its own time. Early is harmless; late is not. */
    long deadline(long now, long ownNanos) {
        double speed = Math.abs(controls.speed);
        return now + Math.min(speed == 1 ? ownNanos - 1 : (long) ((double) (ownNanos - 1) / speed), FAR);
    }

    boolean isReduced() {
        return scope.isReducedMotion() && !timing().essential();
    }

    long reducedWait() {
        return Math.max(timing().delay(), controls.dwell);
    }

    /** Runs that end at once and start each other would make their property flicker at the rate of the frames. */
    void dwellIfChained() {
        Clock clock = scope.clock();
        if (clock != null
                && scope.engine.callbacks.isCalling()
                && total() != Timing.FOREVER
                && clock.jumps.contains(this, clock.frameNanos())) {
            ownControls().dwell = Math.max(LEAST_DWELL, total() - timing().delay());
        }
    }

    /** Whether its view is yet to be shown. */
    private boolean isWaiting() {
        return anchor == NEXT_FRAME && !scope.hasBeenShown();
    }

    /** A finite run on a hidden view goes on in a visible window, where something else may show what it does. */
    boolean needsFrames() {
        return scope.isVisible() && (scope.isShowing() || !isEndless());
    }

    private boolean isPaced() {
        Clock clock = scope.clock();
        return clock != null && clock.isPaced() && needsFrames();
    }

    /** The frame time until it ends by itself, or {@link Timing#FOREVER}. */
    long remaining() {
        double rate = controls.rate();
        long own = rate < 0 ? time() : total() == Timing.FOREVER ? Timing.FOREVER : total() - time();
        return rate == 0 || own == Timing.FOREVER ? Timing.FOREVER : deadline(0, own) + 1;
    }

    @Override
    public void handOver(Origin origin) {
        if (isReduced() && total() == Timing.FOREVER) {
            origin.continueFrom(trajectory(), timing(), 0, 0);
        } else if (isReduced() && time() < reducedWait()) {
            origin.continueFrom(trajectory(), timing(), -1, 0);
        } else {
            origin.continueFrom(trajectory(), timing(), time(), trajectory().followsClock() ? controls.rate() : 1);

            if (anchor == NEXT_FRAME && trajectory().scalar() instanceof TimedTrajectory) {
                // A curve's opening speed is no velocity until a frame has shown it.
                origin.stop();
            }
        }
    }

    /** Whether it was moving in its clock's last frame. */
    public boolean isLive() {
        return anchor != NEXT_FRAME && controls.rate() != 0 && !isReduced() && controls.reason == null && isPaced();
    }

    @Override
    protected boolean isAhead() {
        return (controls.ahead || isReduced()) && trajectory().followsClock();
    }

    @Override
    protected boolean isLiveOn(Clock clock) {
        return scope.clock() == clock && isLive();
    }

    /** Whether it is waiting for its view to be shown, or for its delay to pass. */
    public boolean hasYetToMove() {
        return isWaiting() || time() < timing().delay();
    }

    /** Whether it would never end by itself: it repeats for ever, or is paused. */
    public boolean isEndless() {
        return remaining() == Timing.FOREVER;
    }

    @Override
    protected void evict(EndReason reason) {
        end(reason);
    }

    @Override
    protected void fail(Throwable error) {
        scope.report(error);
        end(EndReason.FAILED);
    }

    void end(EndReason reason) {
        Controls last = controls;
        if (last.reason != null) {
            return;
        }
        Origin rest = reason == EndReason.DISPOSED && scope.comesBack() ? new Origin() : null;
        if (rest != null) {
            handOver(rest);
        }
        // Ended before the last write, so that a setter which starts or stops runs finds this one gone.
        controls = last.endedWith(reason);
        leaveBatch();
        leave();
        scope.engine.owners().release(this);
        Clock clock = scope.clock();
        if (clock != null) {
            clock.wake();
            clock.tellEnded(this);
        }
        try {
            showEnd(reason, last.speed >= 0, rest);
        } catch (Throwable error) {
            controls = Controls.ended(EndReason.FAILED);
            scope.report(error);
        }
        if (last.callbacks != null) {
            EndReason outcome = Objects.requireNonNull(controls.reason);
            last.callbacks.forEach(callback -> scope.callLater(() -> callback.accept(outcome)));
        }
    }

    /** Makes its last write. There is a resting value if it has ended with a view that may be shown again. */
    void showEnd(EndReason reason, boolean forwards, @Nullable Origin rest) {
        if (reason == EndReason.FINISHED) {
            showExtreme(forwards && !timing().endsAtStart());
        } else if (rest != null) {
            showRest(rest);
        }
    }

    private void showSafely(long time) {
        try {
            showAt(time);
        } catch (Throwable error) {
            fail(error);
            scope.engine.deliverIfIdle();
        }
    }

    private boolean canControl() {
        scope.checkThread();
        catchUp();
        return controls.reason == null;
    }

    /** Counts the time that has passed while its clock had no need of frames. */
    public void catchUp() {
        Clock clock = scope.clock();
        if (clock != null) {
            clock.catchUp();
        }
    }

    long total() {
        return timing().total(trajectory().duration());
    }

    /** Its own time in the last frame. */
    long time() {
        return anchor == NEXT_FRAME ? controls.base : timeAt(scope.frameNanos());
    }

    long timeAt(long now) {
        double rate = controls.rate();
        long elapsed = now - anchor;
        return Math.max(0, controls.base + (rate == 1 ? elapsed : Math.min((long) ((double) elapsed * rate), FAR)));
    }

    /** Makes its own time in the last frame the given one. */
    Controls retime(long time) {
        if (anchor != NEXT_FRAME) {
            anchor = scope.frameNanos();
        }
        Controls own = ownControls();
        own.base = time;
        return own;
    }

    Controls ownControls() {
        controls = controls.own();
        return controls;
    }

    /** Only a run that has a clock is ever due. */
    Clock clock() {
        return Objects.requireNonNull(scope.clock());
    }

    Batches batches() {
        return clock().batches();
    }
}
