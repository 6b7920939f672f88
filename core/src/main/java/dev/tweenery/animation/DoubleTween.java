package dev.tweenery.animation;

import dev.tweenery.check.Require;
import dev.tweenery.interpolation.Mix;

/** A {@link Tween} of numbers, which works without boxing. {@link Tween#of(double, double)} makes one. */
public final class DoubleTween extends Tween<Double> implements DoubleAnimatable {
    private final double from;
    private final double to;

    DoubleTween(double from, double to) {
        super(from, to, Mix::of);
        this.from = from;
        this.to = to;
    }

    @Override
    public double at(double t) {
        return Mix.of(from, to, Require.finite("t", t));
    }
}
