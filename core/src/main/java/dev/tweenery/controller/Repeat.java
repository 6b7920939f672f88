package dev.tweenery.controller;

import dev.tweenery.check.Require;
import java.time.Duration;
import org.jspecify.annotations.Nullable;

/**
 * How a controller repeats. Unless told otherwise, each pass covers the controller's bounds in its duration and starts
 * again from the bottom. A description is immutable, and can be shared.
 */
public final class Repeat {
    private static final int ENDLESS = 0;

    private final int count;
    private final boolean alternate;
    private final @Nullable Double min;
    private final @Nullable Double max;
    private final @Nullable Duration period;

    private Repeat(
            int count, boolean alternate, @Nullable Double min, @Nullable Double max, @Nullable Duration period) {
        this.count = count;
        this.alternate = alternate;
        this.min = min;
        this.max = max;
        this.period = period;
    }

    /** Repeats until stopped. */
    public static Repeat forever() {
        return new Repeat(ENDLESS, false, null, null, null);
    }

    /** Makes this many passes, each in one direction. The first is a partial one if the value is not at the bottom. */
    public static Repeat times(int count) {
        Require.positive("count", count);
        return new Repeat(count, false, null, null, null);
    }

    /** This, with every second pass running backwards. */
    public Repeat alternate() {
        return new Repeat(count, true, min, max, period);
    }

    /** This, with the bottom of each pass at a value within the controller's bounds. */
    public Repeat min(double value) {
        return new Repeat(count, alternate, Require.finite("min", value), max, period);
    }

    /** This, with the top of each pass at a value within the controller's bounds. */
    public Repeat max(double value) {
        return new Repeat(count, alternate, min, Require.finite("max", value), period);
    }

    /** This, with each pass taking the given time. */
    public Repeat period(Duration duration) {
        return new Repeat(count, alternate, min, max, duration);
    }

    /** Fills in what was left open from the controller, and checks the whole. */
    RepeatSimulation simulate(AnimationController controller) {
        double low = min != null ? min : Require.finite("min, which is the lower bound,", controller.lowerBound());
        double high = max != null ? max : Require.finite("max, which is the upper bound,", controller.upperBound());
        Require.between("min", low, controller.lowerBound(), controller.upperBound());
        Require.between("max", high, controller.lowerBound(), controller.upperBound());
        Require.ordered("min", low, "max", high);
        Duration pass = period != null ? period : controller.duration();
        if (pass == null) {
            throw new IllegalStateException("repeat needs a period, or a controller with a duration");
        }
        double seconds = Require.positive("period", Require.nanos("period", pass) / 1e9);
        double passes = count == ENDLESS ? Double.POSITIVE_INFINITY : count;
        return new RepeatSimulation(controller.get(), low, high, seconds, alternate, passes);
    }
}
