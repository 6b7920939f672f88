package dev.tweenery.controller;

import dev.tweenery.animation.AnimationStatus;
import dev.tweenery.animation.DoubleAnimation;
import dev.tweenery.animation.listeners.Listeners;
import dev.tweenery.check.Require;
import dev.tweenery.curve.Curve;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.ErrorHandler;
import dev.tweenery.frame.TickerFuture;
import dev.tweenery.frame.TickerProvider;
import dev.tweenery.physics.Simulation;
import dev.tweenery.physics.Spring;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A number, from 0 to 1 by default, that runs forward, in reverse, to a target, round and round or under physics.
 *
 * <p>A command interrupts the run in progress and cancels its future; one that is refused leaves that run alone. The
 * status follows the command and not the motion, so {@code animateTo(0)} ends completed. Value listeners are called on
 * each tick and whenever the value is set, but not when a run starts.
 *
 * <p>A controller belongs to its scheduler's thread. One at rest needs no disposal.
 */
public final class AnimationController implements DoubleAnimation {
    /** The spring of a {@link #fling()}: critically damped, with a mass of 1 and a stiffness of 500. */
    public static final Spring FLING_SPRING = Spring.withDampingRatio(1, 500, 1);

    private final String label;
    private final AnimationBehavior behavior;
    private final ControllerState state;
    private final Commands commands;
    private @Nullable Duration duration;
    private @Nullable Duration reverseDuration;

    /** Creates a controller from 0 to 1 without a duration, for commands that bring their own timing. */
    public AnimationController(TickerProvider vsync) {
        this(builder(vsync));
    }

    /** Creates a controller that takes the given time to run from 0 to 1. */
    public AnimationController(TickerProvider vsync, Duration duration) {
        this(builder(vsync).duration(duration));
    }

    AnimationController(ControllerBuilder settings) {
        label = settings.label;
        behavior = settings.resolvedBehavior();
        duration = checked("duration", settings.duration);
        reverseDuration = checked("reverseDuration", settings.reverseDuration);
        state = new ControllerState(
                this, settings.vsync, settings.lowerBound, settings.upperBound, settings.initialValue());
        commands = new Commands(this, state);
    }

    /** Begins a controller with other bounds, a first value, a reverse duration, a behaviour or a label. */
    public static ControllerBuilder builder(TickerProvider vsync) {
        return new ControllerBuilder(vsync);
    }

    /** Runs to the upper bound, in the share of the duration that is left. */
    public TickerFuture forward() {
        return commands.toBound("forward", true, null);
    }

    /** Sets the value, then runs to the upper bound. */
    public TickerFuture forward(double from) {
        return commands.toBound("forward", true, from);
    }

    /** Runs to the lower bound, in the share of the reverse duration, or else of the duration, that is left. */
    public TickerFuture reverse() {
        return commands.toBound("reverse", false, null);
    }

    /** Sets the value, then runs to the lower bound. */
    public TickerFuture reverse(double from) {
        return commands.toBound("reverse", false, from);
    }

    /** Runs in reverse if the status is forward or completed, and otherwise forward. */
    public TickerFuture toggle() {
        return commands.toBound("toggle", !isForwardOrCompleted(), null);
    }

    /** Chooses the direction as {@link #toggle()} does, sets the value, and runs. */
    public TickerFuture toggle(double from) {
        return commands.toBound("toggle", !isForwardOrCompleted(), from);
    }

    /** Runs to a target, in the distance's share of the duration. The status is forward, then completed. */
    public TickerFuture animateTo(double target) {
        return animateTo(target, Curves.LINEAR);
    }

    /** Runs to a target along a curve, in the distance's share of the duration. */
    public TickerFuture animateTo(double target, Curve curve) {
        return commands.toTarget("animateTo", true, target, null, curve);
    }

    /** Runs to a target in the given time. */
    public TickerFuture animateTo(double target, Duration duration) {
        return animateTo(target, duration, Curves.LINEAR);
    }

    /** Runs to a target along a curve in the given time. */
    public TickerFuture animateTo(double target, Duration duration, Curve curve) {
        return commands.toTarget("animateTo", true, target, duration, curve);
    }

    /** Like {@link #animateTo(double)}, but with the reverse duration. The status is reverse, then dismissed. */
    public TickerFuture animateBack(double target) {
        return animateBack(target, Curves.LINEAR);
    }

    /** Runs back to a target along a curve, in the distance's share of the reverse duration. */
    public TickerFuture animateBack(double target, Curve curve) {
        return commands.toTarget("animateBack", false, target, null, curve);
    }

    /** Runs back to a target in the given time. */
    public TickerFuture animateBack(double target, Duration duration) {
        return animateBack(target, duration, Curves.LINEAR);
    }

    /** Runs back to a target along a curve in the given time. */
    public TickerFuture animateBack(double target, Duration duration, Curve curve) {
        return commands.toTarget("animateBack", false, target, duration, curve);
    }

    /** Runs from bound to bound until stopped, starting at the present value. */
    public TickerFuture repeat() {
        return repeat(Repeat.forever());
    }

    /**
     * Repeats as described, starting at the present value. A counted repeat ends exactly where its last pass does. An
     * endless one asks for no frames while the view is hidden.
     */
    public TickerFuture repeat(Repeat repeat) {
        return commands.repeat(repeat);
    }

    /** Springs to the upper bound, starting at one unit a second. */
    public TickerFuture fling() {
        return fling(1);
    }

    /** Springs to the lower bound if the velocity, in units a second, is negative, and otherwise to the upper. */
    public TickerFuture fling(double velocity) {
        return fling(velocity, FLING_SPRING);
    }

    /** Flings with another spring, which must not be under-damped. */
    public TickerFuture fling(double velocity, Spring spring) {
        return fling(velocity, spring, behavior);
    }

    /** Flings with another spring and another answer to reduced motion. */
    public TickerFuture fling(double velocity, Spring spring, AnimationBehavior behavior) {
        return commands.fling(velocity, spring, behavior);
    }

    /**
     * Follows a simulation, clamped to the bounds, until it is done. The status is forward, then completed. If the
     * simulation throws or gives NaN on the way, that is reported and the run is cancelled.
     */
    public TickerFuture animateWith(Simulation simulation) {
        return commands.simulate("animateWith", true, simulation);
    }

    /** Like {@link #animateWith}, but the status is reverse, then dismissed. */
    public TickerFuture animateBackWith(Simulation simulation) {
        return commands.simulate("animateBackWith", false, simulation);
    }

    /** Stops where it is and cancels the run's future. The status stays, and no listener is called. */
    public void stop() {
        stop(true);
    }

    /** Stops where it is, and cancels or completes the run's future. */
    public void stop(boolean cancelled) {
        commands.stop(cancelled);
    }

    /** Stops, sets the value within the bounds, and calls the value listeners even if it is the same. */
    public void setValue(double value) {
        commands.set("setValue", value);
    }

    /** Stops and goes back to the lower bound, which must be finite. */
    public void reset() {
        commands.set("reset", lowerBound());
    }

    /** Moves to a ticker from another provider. A run in progress keeps its clock and its future. */
    public void resync(TickerProvider vsync) {
        commands.resync(vsync);
    }

    /** Cancels the run and drops the listeners. It can still be read, but any further command is an error. */
    public void dispose() {
        commands.dispose();
    }

    @Override
    public double get() {
        return state.value();
    }

    @Override
    public AnimationStatus status() {
        return state.status();
    }

    /** Whether a run is in progress, muted or not. After a stop this is false, whatever the status. */
    @Override
    public boolean isAnimating() {
        return state.ticker().isActive();
    }

    /** The rate of change in units a second of animation time, or 0 at rest. The bounds do not limit it. */
    public double velocity() {
        return state.velocity();
    }

    /** How long the run in progress had been going at its last tick, or zero at rest. */
    public Duration elapsed() {
        return Duration.ofNanos(state.elapsedNanos());
    }

    /** The value at which it is dismissed. */
    public double lowerBound() {
        return state.lowerBound;
    }

    /** The value at which it is completed. */
    public double upperBound() {
        return state.upperBound;
    }

    /** How messages and recordings name it. */
    public String label() {
        return label;
    }

    /** What it does under reduced motion. */
    public AnimationBehavior behavior() {
        return behavior;
    }

    /** The time from bound to bound, if it has one. */
    public @Nullable Duration duration() {
        return duration;
    }

    /** Sets the time from bound to bound for later runs, or with null removes it. */
    public void setDuration(@Nullable Duration duration) {
        state.scheduler().checkThread();
        this.duration = checked("duration", duration);
    }

    /** The time from bound to bound in reverse, if it has one of its own. */
    public @Nullable Duration reverseDuration() {
        return reverseDuration;
    }

    /** Sets the time in reverse for later runs. With null they take the duration. */
    public void setReverseDuration(@Nullable Duration duration) {
        state.scheduler().checkThread();
        reverseDuration = checked("reverseDuration", duration);
    }

    @Override
    public void addListener(Runnable listener) {
        listeners().addListener(listener);
    }

    @Override
    public void removeListener(Runnable listener) {
        listeners().removeListener(listener);
    }

    @Override
    public void addStatusListener(Consumer<AnimationStatus> listener) {
        listeners().addStatusListener(listener);
    }

    @Override
    public void removeStatusListener(Consumer<AnimationStatus> listener) {
        listeners().removeStatusListener(listener);
    }

    @Override
    public ErrorHandler errorHandler() {
        return state.scheduler()::report;
    }

    /** The simulation that it is playing, if it is animating. */
    public Optional<Simulation> simulation() {
        return Optional.ofNullable(state.simulation());
    }

    @Override
    public String toString() {
        return label + " (" + status().name().toLowerCase(Locale.ROOT) + " at " + Require.text(get()) + ")";
    }

    private Listeners listeners() {
        state.scheduler().checkThread();
        return state.listeners;
    }

    private static @Nullable Duration checked(String name, @Nullable Duration duration) {
        if (duration != null) {
            Require.nanos(name, duration);
        }
        return duration;
    }
}
