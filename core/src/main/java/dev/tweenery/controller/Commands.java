package dev.tweenery.controller;

import dev.tweenery.check.Require;
import dev.tweenery.curve.Curve;
import dev.tweenery.curve.Curves;
import dev.tweenery.engine.Run;
import dev.tweenery.frame.TickerFuture;
import dev.tweenery.frame.TickerProvider;
import dev.tweenery.physics.Simulation;
import dev.tweenery.physics.Spring;
import dev.tweenery.physics.SpringSimulation;
import dev.tweenery.physics.Tolerance;
import java.time.Duration;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Turns a controller's commands into runs. Each is checked before it changes anything. */
final class Commands {
    private static final double REDUCED_TIME = 0.05;
    private static final double REDUCED_FLING_SPEED = 200;

    /** A fling aims this far past its bound, and ends this near to its aim: that is, as it reaches the bound. */
    private static final double FLING_OVERSHOOT = 0.01;

    /** Just under 1, so that rounding cannot make a critically damped spring count as bouncy. */
    private static final double CRITICAL_RATIO = 1 - 1e-9;

    private static final Tolerance FLING_TOLERANCE = new Tolerance(FLING_OVERSHOOT, Double.POSITIVE_INFINITY);

    private final AnimationController controller;
    private final ControllerState state;
    private boolean disposed;

    Commands(AnimationController controller, ControllerState state) {
        this.controller = controller;
        this.state = state;
    }

    void set(String name, double value) {
        perform(name, () -> state.set(state.clamp("value", value)));
    }

    void stop(boolean cancelled) {
        perform("stop", () -> state.stop(cancelled));
    }

    void resync(TickerProvider vsync) {
        perform("resync", () -> state.resync(vsync));
    }

    void dispose() {
        perform("dispose", () -> {
            disposed = true;
            state.dispose();
        });
    }

    TickerFuture toBound(String name, boolean forward, @Nullable Double from) {
        return start(name, () -> {
            double target = bound(name, forward);
            fullDuration(name, forward);
            double first = from != null ? state.clamp("from", from) : state.value();
            state.face(forward);
            if (from != null) {
                state.set(first);
                requireStartable(name);
            }
            return timed(name, forward, target, null, Curves.LINEAR);
        });
    }

    TickerFuture toTarget(String name, boolean forward, double target, @Nullable Duration duration, Curve curve) {
        Objects.requireNonNull(curve, "curve");
        return start(name, () -> timed(name, forward, Require.finite("target", target), duration, curve));
    }

    TickerFuture repeat(Repeat repeat) {
        return start("repeat", () -> {
            RepeatSimulation simulation = repeat.simulate(controller);
            return state.start(simulation, !simulation.isReturning(0));
        });
    }

    TickerFuture fling(double velocity, Spring spring, AnimationBehavior behavior) {
        return start("fling", () -> {
            boolean forward = Require.finite("velocity", velocity) >= 0;
            if (spring.dampingRatio() < CRITICAL_RATIO) {
                throw new IllegalArgumentException("a fling needs a spring that does not bounce, but got " + spring
                        + "; give it more damping, or use animateWith");
            }
            double aim = bound("fling", forward) + (forward ? FLING_OVERSHOOT : -FLING_OVERSHOOT);
            double speed = isReduced(behavior) ? velocity * REDUCED_FLING_SPEED : velocity;
            return state.start(new SpringSimulation(spring, state.value(), aim, speed, FLING_TOLERANCE), forward);
        });
    }

    TickerFuture simulate(String name, boolean forward, Simulation simulation) {
        return start(name, () -> state.start(simulation, forward));
    }

    private TickerFuture timed(String name, boolean forward, double target, @Nullable Duration duration, Curve curve) {
        double distance = Math.abs(target - state.value());
        double micros;
        if (duration != null) {
            double given = Require.nanos("duration", duration) / 1e3;
            micros = distance == 0 ? 0 : given;
        } else {
            double range = state.upperBound - state.lowerBound;
            double share = Double.isInfinite(range) ? 1 : range == 0 ? 0 : distance / range;
            // Whole microseconds, as in Flutter, so that a run ends on the same frame.
            micros = (double) Math.round(fullDuration(name, forward).toNanos() / 1e3 * share);
        }
        if (micros == 0) {
            state.face(forward);
            return state.arrive(target);
        }
        boolean reduced = isReduced(controller.behavior());
        double seconds = micros * (reduced ? REDUCED_TIME : 1) / 1e6;
        // There and back is one flash. A third run in a row is a loop, which would strobe at twenty times its speed.
        double dwell = reduced && state.predecessors() > 1 ? Math.max(Run.LEAST_DWELL / 1e9, micros / 1e6) : 0;
        return state.start(new TimedSimulation(state.value(), target, dwell, seconds, curve), forward);
    }

    private Duration fullDuration(String name, boolean forward) {
        Duration reverse = controller.reverseDuration();
        Duration duration = forward || reverse == null ? controller.duration() : reverse;
        if (duration == null) {
            throw new IllegalStateException(name + " needs a duration, but " + controller + " has none; set one first");
        }
        return duration;
    }

    private double bound(String name, boolean upper) {
        double bound = upper ? state.upperBound : state.lowerBound;
        if (Double.isInfinite(bound)) {
            throw new IllegalStateException(name + " needs a bound to run to, but " + controller
                    + " has none that way; use animateTo or animateWith");
        }
        return bound;
    }

    private boolean isReduced(AnimationBehavior behavior) {
        return behavior == AnimationBehavior.NORMAL && state.scheduler().isReducedMotion();
    }

    private TickerFuture start(String name, Supplier<TickerFuture> command) {
        TickerFuture[] future = new TickerFuture[1];
        state.scheduler().holdingContinuations(() -> {
            requireStartable(name);
            future[0] = command.get();
        });
        return future[0];
    }

    private void perform(String name, Runnable command) {
        state.scheduler().holdingContinuations(() -> {
            requireUndisposed(name);
            command.run();
        });
    }

    private void requireStartable(String name) {
        requireUndisposed(name);
        if (state.ticker().isDisposed()) {
            throw new IllegalStateException(name + " was called on " + controller + " after its vsync had closed");
        }
    }

    private void requireUndisposed(String name) {
        if (disposed) {
            throw new IllegalStateException(name + " was called on " + controller + " after it had been disposed");
        }
    }
}
