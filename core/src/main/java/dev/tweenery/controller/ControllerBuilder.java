package dev.tweenery.controller;

import dev.tweenery.check.Require;
import dev.tweenery.frame.TickerProvider;
import java.time.Duration;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The settings of a new {@link AnimationController}. By default it runs from 0 to 1 and has no duration. */
public final class ControllerBuilder {
    final TickerProvider vsync;

    @Nullable
    Duration duration;

    @Nullable
    Duration reverseDuration;

    double lowerBound = 0;
    double upperBound = 1;
    String label = "AnimationController";

    private @Nullable Double value;
    private @Nullable AnimationBehavior behavior;

    ControllerBuilder(TickerProvider vsync) {
        this.vsync = Objects.requireNonNull(vsync, "vsync");
    }

    /** The time that a run from one bound to the other takes. */
    public ControllerBuilder duration(Duration duration) {
        this.duration = Objects.requireNonNull(duration, "duration");
        return this;
    }

    /** The time that a run in reverse takes, if it differs. */
    public ControllerBuilder reverseDuration(Duration duration) {
        reverseDuration = Objects.requireNonNull(duration, "reverseDuration");
        return this;
    }

    /** The values at which it is dismissed and completed. It never leaves this range, and either end may be infinite. */
    public ControllerBuilder bounds(double lower, double upper) {
        Require.ordered("lowerBound", lower, "upperBound", upper);
        lowerBound = lower;
        upperBound = upper;
        return this;
    }

    /** No bounds, as for physics. It then starts at 0 and ignores reduced motion, unless told otherwise. */
    public ControllerBuilder unbounded() {
        return bounds(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    /** The first value, which is clamped to the bounds. By default it is the lower bound, or 0 if there is none. */
    public ControllerBuilder value(double value) {
        this.value = Require.number("value", value);
        return this;
    }

    /** What it does under reduced motion. */
    public ControllerBuilder behavior(AnimationBehavior behavior) {
        this.behavior = behavior;
        return this;
    }

    /** A name for it in error messages and recordings. */
    public ControllerBuilder label(String label) {
        this.label = "AnimationController \"" + label + "\"";
        return this;
    }

    /** Makes the controller. */
    public AnimationController build() {
        return new AnimationController(this);
    }

    double initialValue() {
        return value != null ? value : Double.isFinite(lowerBound) ? lowerBound : 0;
    }

    AnimationBehavior resolvedBehavior() {
        boolean unbounded = Double.isInfinite(lowerBound) && Double.isInfinite(upperBound);
        return behavior != null ? behavior : unbounded ? AnimationBehavior.PRESERVE : AnimationBehavior.NORMAL;
    }
}
