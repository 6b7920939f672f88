package dev.tweenery.controller;

import static dev.tweenery.animation.AnimationStatus.COMPLETED;
import static dev.tweenery.animation.AnimationStatus.DISMISSED;
import static dev.tweenery.animation.AnimationStatus.FORWARD;
import static dev.tweenery.animation.AnimationStatus.REVERSE;

import dev.tweenery.animation.AnimationStatus;
import dev.tweenery.animation.listeners.Listeners;
import dev.tweenery.check.Require;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.FrameScheduler;
import dev.tweenery.frame.Ticker;
import dev.tweenery.frame.TickerFuture;
import dev.tweenery.frame.TickerProvider;
import dev.tweenery.physics.Simulation;
import org.jspecify.annotations.Nullable;

/** A controller's value and status, the run that drives them, and who hears of it and when. */
final class ControllerState {
    final double lowerBound;
    final double upperBound;
    final Listeners listeners;

    private final Object owner;
    private Ticker ticker;
    private @Nullable Simulation run;
    private long elapsedNanos;

    /** The frame in which a run last finished, and how many had by then followed one another without a break. */
    private long finishedAt = Long.MIN_VALUE;

    private int finishedInARow;
    private int predecessors;

    private double value;
    private boolean forward = true;
    private AnimationStatus status;
    private AnimationStatus announced;

    ControllerState(Object owner, TickerProvider vsync, double lowerBound, double upperBound, double initial) {
        this.owner = owner;
        this.lowerBound = lowerBound;
        this.upperBound = upperBound;
        value = clamp("value", initial);
        status = statusOfValue();
        announced = status;
        ticker = vsync.createTicker(this::tick);
        ticker.setOwner(owner);
        listeners = new Listeners(error -> scheduler().report(error));
    }

    FrameScheduler scheduler() {
        return ticker.scheduler();
    }

    Ticker ticker() {
        return ticker;
    }

    double value() {
        return value;
    }

    AnimationStatus status() {
        return status;
    }

    long elapsedNanos() {
        return ticker.isActive() ? elapsedNanos : 0;
    }

    @Nullable
    Simulation simulation() {
        return ticker.isActive() ? run : null;
    }

    double velocity() {
        return run != null && ticker.isActive() ? run.dx(elapsedNanos / 1e9) : 0;
    }

    /** How many runs lead without a break to one that starts now. */
    int predecessors() {
        return scheduler().phase() != FramePhase.IDLE && scheduler().frameNanos() == finishedAt ? finishedInARow : 0;
    }

    /** Sets the direction that the status will show from its next change on. */
    void face(boolean forward) {
        this.forward = forward;
    }

    /** Brings a number within the bounds, and refuses it if it is not finite even then. */
    double clamp(String name, double number) {
        return Require.finite(name, number <= lowerBound ? lowerBound : number >= upperBound ? upperBound : number);
    }

    void set(double clamped) {
        stop(true);
        value = clamped;
        status = statusOfValue();
        listeners.notifyListeners();
        announceStatus();
    }

    /** Makes a run that takes no time. */
    TickerFuture arrive(double target) {
        stop(true);
        if (value != target) {
            value = clamp("target", target);
            listeners.notifyListeners();
        }
        // A listener may have started another run, and then the status is that run's.
        if (!ticker.isActive()) {
            status = forward ? COMPLETED : DISMISSED;
            announceStatus();
        }
        return TickerFuture.completed(scheduler());
    }

    TickerFuture start(Simulation simulation, boolean forward) {
        double first = positionAt(simulation, 0);
        stop(true);
        run = simulation;
        predecessors = predecessors();
        elapsedNanos = 0;
        value = first;
        turn(forward);
        boolean endless = simulation instanceof RepeatSimulation repeat && repeat.isEndless();
        TickerFuture future = endless ? ticker.startEndless() : ticker.start();
        announceStatus();
        return future;
    }

    void stop(boolean cancelled) {
        run = null;
        ticker.stop(cancelled);
    }

    void resync(TickerProvider vsync) {
        Ticker next = vsync.createTicker(this::tick);
        next.setOwner(owner);
        next.absorb(ticker);
        ticker = next;
    }

    void dispose() {
        run = null;
        ticker.dispose();
        listeners.clear();
    }

    private void tick(long elapsed) {
        Simulation simulation = run;
        if (simulation == null) {
            return;
        }
        elapsedNanos = elapsed;
        double seconds = elapsed / 1e9;
        boolean done;
        try {
            value = positionAt(simulation, seconds);
            done = simulation.isDone(seconds);
        } catch (Throwable error) {
            // A broken simulation would fail on every frame and never end. The last good value stays.
            stop(true);
            throw error;
        }
        if (simulation instanceof RepeatSimulation repeat) {
            if (done) {
                value = repeat.endValue();
                forward = !repeat.endsReturning();
            } else {
                // Flutter announces a turn before the value, unlike any other change of status.
                turn(!repeat.isReturning(seconds));
                announceStatus();
            }
        }
        if (done) {
            status = forward ? COMPLETED : DISMISSED;
            finishedAt = scheduler().frameNanos();
            finishedInARow = predecessors + 1;
            stop(false);
        }
        listeners.notifyListeners();
        announceStatus();
    }

    private double positionAt(Simulation simulation, double seconds) {
        return clamp("the position of a simulation", simulation.x(seconds));
    }

    private void turn(boolean forward) {
        this.forward = forward;
        status = forward ? FORWARD : REVERSE;
    }

    private AnimationStatus statusOfValue() {
        return value == lowerBound ? DISMISSED : value == upperBound ? COMPLETED : forward ? FORWARD : REVERSE;
    }

    private void announceStatus() {
        if (status != announced) {
            announced = status;
            listeners.notifyStatusListeners(status);
        }
    }
}
