package dev.tweenery.controller;

import dev.tweenery.check.Require;
import dev.tweenery.curve.Curve;
import dev.tweenery.interpolation.Mix;
import dev.tweenery.physics.Simulation;
import java.time.Duration;
import java.util.Objects;

/** Goes from one number to another along a curve, in a fixed time. It is done only once that time has been passed. */
public final class TimedSimulation implements Simulation {
    /** A curve has no derivative to offer, so velocity is measured over this many seconds on either side. */
    private static final double STEP = 1e-3;

    private final double begin;
    private final double end;
    private final double delay;
    private final double length;
    private final Curve curve;

    /** Creates the simulation. The duration must be positive. */
    public TimedSimulation(double begin, double end, Duration duration, Curve curve) {
        this(begin, end, 0, Require.nanos("duration", duration) / 1e9, curve);
    }

    TimedSimulation(double begin, double end, double delay, double seconds, Curve curve) {
        this.delay = delay;
        this.begin = Require.finite("begin", begin);
        this.end = Require.finite("end", end);
        length = Require.positive("duration", seconds);
        this.curve = Objects.requireNonNull(curve, "curve");
    }

    @Override
    public double x(double seconds) {
        double t = (seconds - delay) / length;
        return Mix.of(begin, end, t >= 1 ? 1 : Require.finite("t", curve.transform(t < 0 ? 0 : t)));
    }

    @Override
    public double dx(double seconds) {
        return (x(seconds + STEP) - x(seconds - STEP)) / (2 * STEP);
    }

    @Override
    public boolean isDone(double seconds) {
        return seconds > delay + length;
    }

    /** Where it ends. */
    public double end() {
        return end;
    }

    /** How long it moves for. */
    public Duration duration() {
        return Duration.ofNanos(Math.round(length * 1e9));
    }

    /** The curve that it follows. */
    public Curve curve() {
        return curve;
    }
}
