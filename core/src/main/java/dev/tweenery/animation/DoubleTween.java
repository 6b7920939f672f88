package dev.tweenery.animation;

import dev.tweenery.check.Require;

/** A {@link Tween} of numbers, which works without boxing. {@link Tween#of(double, double)} makes one. */
public final class DoubleTween extends Tween<Double> implements DoubleAnimatable {
    private final double from;
    private final double to;

    DoubleTween(double from, double to) {
        super(from, to, DoubleTween::blend);
        this.from = from;
        this.to = to;
    }

    @Override
    public double at(double t) {
        return blend(from, to, Require.finite("t", t));
    }

    private static double blend(double from, double to, double t) {
        return t == 1 ? to : from + (to - from) * t;
    }
}
