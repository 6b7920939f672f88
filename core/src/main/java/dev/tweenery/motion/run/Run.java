package dev.tweenery.motion.run;

import dev.tweenery.check.Require;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Playback;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.batch.Cycle;
import dev.tweenery.motion.batch.Lanes;
import dev.tweenery.motion.course.Course;
import dev.tweenery.motion.course.NumberCourse;
import dev.tweenery.motion.course.Origin;
import dev.tweenery.motion.course.SpringCourse;
import dev.tweenery.motion.course.TimedCourse;
import dev.tweenery.motion.course.Timing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * One motion on one property. Its value is a function of its own time, and a lane merely continues that function, so
 * every change of state comes down to moving the clock and being placed again.
 */
public final class Run extends Claim implements Playback {
    /** The anchor of a run whose clock starts with the next frame. */
    public static final long NEXT_FRAME = Long.MIN_VALUE;

    /** Nanoseconds that are beyond any interest, yet cannot overflow a sum. */
    private static final long FAR = 4_000_000_000_000_000_000L;

    private Controls controls;

    /** The frame time at which the run's own time was {@link Controls#base}. */
    private long anchor;

    Run(Controls controls, Object target, Property<?, ?> property, Course course, Timing timing, long anchor) {
        super(target, property, course, timing);
        this.controls = controls;
        this.anchor = anchor;
    }

    @Override
    public void pause() {
        if (canControl() && !controls.paused) {
            retime(time()).paused = true;
            leaveLane();
        }
    }

    @Override
    public void resume() {
        if (canControl() && controls.paused) {
            controls.paused = false;
            anchor = engine().freshAnchor();
            engine().placeSoon(this);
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
            anchor = engine().isPaced() ? anchor : engine().freshAnchor();
            if (!controls.paused) {
                engine().placeSoon(this);
            }
            if (controls.beforeSeek != null) {
                controls.beforeSeek.run();
            }
            showSafely(controls.base);
        }
    }

    @Override
    public void setSpeed(double speed) {
        Require.finite("speed", speed);
        if (canControl()) {
            boolean stood = controls.rate() == 0;
            retime(time()).speed = speed;
            if (!controls.paused) {
                anchor = stood ? engine().freshAnchor() : anchor;
                engine().placeSoon(this);
            }
        }
    }

    @Override
    public void finish() {
        if (canControl()) {
            end(EndReason.FINISHED);
            engine().deliverIfIdle();
        }
    }

    @Override
    public void cancel() {
        if (canControl()) {
            end(EndReason.CANCELLED);
            engine().deliverIfIdle();
        }
    }

    @Override
    public Optional<EndReason> endReason() {
        return Optional.ofNullable(controls.reason);
    }

    @Override
    public Playback onEnd(Consumer<? super EndReason> callback) {
        Objects.requireNonNull(callback, "callback");
        engine().scheduler().checkThread();
        EndReason reason = controls.reason;
        if (reason != null) {
            engine().endings().add(callback, reason);
            engine().deliverIfIdle();
        } else {
            Controls own = ownControls();
            if (own.callbacks == null) {
                own.callbacks = new ArrayList<>(1);
            }
            own.callbacks.add(callback);
        }
        return this;
    }

    /** Has a task run just before each write that comes from a seek rather than from playing. */
    public void onSeek(Runnable task) {
        if (canControl()) {
            ownControls().beforeSeek = task;
        }
    }

    /** How fast its time is passing: zero while it is paused, and once it has ended. */
    public double rate() {
        return controls.reason == null ? controls.rate() : 0;
    }

    @Override
    protected void due(long now) {
        if (anchor == NEXT_FRAME) {
            anchor = now;
        }
        double speed = controls.speed;
        long time = timeAt(now);
        if (isReduced()) {
            reduce();
        } else if (speed == 0) {
            leaveLane();
        } else if (speed < 0 && time <= 0) {
            end(EndReason.FINISHED);
        } else {
            place(now, time, speed);
        }
    }

    /**
     * Seats a new run whose clock starts at the time that the lanes rest at, and says whether it could. This spares a
     * retargeted run the way through the waiting lane.
     */
    boolean trySeat() {
        NumberCourse pacer = course().pacer();
        boolean rides = pacer instanceof TimedCourse timed ? timed.duration() > 0 : pacer instanceof SpringCourse;
        if (!rides
                || !controls.isUntouched()
                || timing().delay() > 0
                || isReduced()
                || !engine().lanes().restsAt(anchor)) {
            return false;
        }

        if (pacer instanceof SpringCourse spring) {
            rideSpring(spring, anchor, 0, false);
        } else {
            ride(anchor, 0, false, 1);
        }
        return true;
    }

    private void place(long now, long time, double speed) {
        long pass = timing().passAt(course(), time);
        if (pass == Timing.BEFORE) {
            engine().lanes().park(this, deadline(now, speed > 0 ? timing().delay() - time : time));
            showExtreme(false);
        } else if (pass != Timing.AFTER) {
            ride(now, time - timing().startOf(course(), pass), timing().goesBack(pass), speed);
        } else if (speed > 0) {
            end(EndReason.FINISHED);
        } else {
            engine().lanes().park(this, Lanes.NEXT_STEP);
            showAt(time);
        }
    }

    private void ride(long now, long nanos, boolean back, double speed) {
        Lanes lanes = engine().lanes();
        NumberCourse pacer = course().pacer();
        if (pacer instanceof TimedCourse timed) {
            long deadline = deadline(now, speed > 0 ? timed.duration() - nanos : nanos);
            boolean cycles = speed == 1 && timing().passes() == Timing.FOREVER;
            Cycle cycle = timing().alternate() ? Cycle.ALTERNATE : Cycle.REPEAT;
            rideTimed(lanes, timed, deadline, now, nanos, back, speed, cycles ? cycle : Cycle.NONE);
        } else if (pacer instanceof SpringCourse spring && speed == 1 && nanos > 0) {
            rideSpring(spring, now, nanos, back);
        } else {
            // No lane can continue this course, or it is a spring on its first frame, which must show its start
            // exactly.
            lanes.park(this, Lanes.NEXT_STEP);
            show(nanos, back);
        }
    }

    private void rideSpring(SpringCourse spring, long now, long nanos, boolean back) {
        long deadline = timing().passes() == 1 ? Lanes.NEVER : deadline(now, spring.duration() - nanos);
        engine().lanes().seatSpring(this, deadline, laneTarget(), laneSetter(), spring, nanos, back);
    }

    /** The frame time by which the run will have covered some of its own time. Early is harmless; late is not. */
    private long deadline(long now, long ownNanos) {
        double speed = Math.abs(controls.speed);
        return now + Math.min(speed == 1 ? ownNanos - 1 : (long) ((double) (ownNanos - 1) / speed), FAR);
    }

    private boolean isReduced() {
        return engine().scheduler().isReducedMotion() && !timing().essential();
    }

    private void reduce() {
        if (total() == Timing.FOREVER && controls.speed >= 0) {
            leaveLane();
            showAt(course().stillTime());
        } else {
            end(EndReason.FINISHED);
        }
    }

    /** The frame time until it ends by itself, or {@link Timing#FOREVER}. */
    long remaining() {
        double rate = controls.rate();
        long own = rate < 0 ? time() : total() == Timing.FOREVER ? Timing.FOREVER : total() - time();
        return rate == 0 || own == Timing.FOREVER ? Timing.FOREVER : deadline(0, own) + 1;
    }

    void showStart() {
        if (!isReduced()) {
            showSafely(-1);
        }
    }

    @Override
    public void handOver(Origin origin) {
        if (isReduced() && total() == Timing.FOREVER) {
            origin.continueFrom(course(), timing(), course().stillTime(), 0);
            return;
        }
        origin.continueFrom(course(), timing(), time(), controls.rate());
        if (anchor == NEXT_FRAME && course().pacer() instanceof TimedCourse) {
            // A curve's opening speed is no velocity until a frame has shown it.
            origin.stop();
        }
    }

    @Override
    public boolean isLive() {
        return anchor != NEXT_FRAME
                && controls.rate() != 0
                && !isReduced()
                && controls.reason == null
                && engine().isPaced();
    }

    @Override
    public boolean isEndless() {
        return remaining() == Timing.FOREVER;
    }

    @Override
    protected void evict(EndReason reason) {
        end(reason);
    }

    @Override
    protected void fail(Throwable error) {
        engine().scheduler().report(error);
        end(EndReason.FAILED);
    }

    private void end(EndReason reason) {
        Controls last = controls;
        if (last.reason != null) {
            return;
        }
        // Ended before the last write, so that a setter which starts or stops runs finds this one gone.
        controls = last.ended(reason);
        leaveLane();
        engine().retire(this);
        if (reason == EndReason.FINISHED) {
            try {
                showExtreme(last.speed >= 0 && !timing().endsAtStart());
            } catch (Throwable error) {
                controls = last.ended(EndReason.FAILED);
                engine().scheduler().report(error);
            }
        }
        if (last.callbacks != null) {
            EndReason outcome = Objects.requireNonNull(controls.reason);
            last.callbacks.forEach(callback -> engine().endings().add(callback, outcome));
        }
    }

    private void showSafely(long time) {
        try {
            showAt(time);
        } catch (Throwable error) {
            fail(error);
            engine().deliverIfIdle();
        }
    }

    private boolean canControl() {
        engine().scheduler().checkThread();
        return controls.reason == null;
    }

    private long total() {
        return timing().total(course().duration());
    }

    /** Its own time in the last frame. */
    private long time() {
        return anchor == NEXT_FRAME
                ? controls.base
                : timeAt(engine().scheduler().frameNanos());
    }

    private long timeAt(long now) {
        double rate = controls.rate();
        long elapsed = now - anchor;
        return Math.max(0, controls.base + (rate == 1 ? elapsed : Math.min((long) ((double) elapsed * rate), FAR)));
    }

    /** Makes its own time in the last frame the given one. */
    private Controls retime(long time) {
        if (anchor != NEXT_FRAME) {
            anchor = engine().scheduler().frameNanos();
        }
        Controls own = ownControls();
        own.base = time;
        return own;
    }

    private Controls ownControls() {
        controls = controls.own();
        return controls;
    }

    private Engine engine() {
        return controls.engine;
    }
}
