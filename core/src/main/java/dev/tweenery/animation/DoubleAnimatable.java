package dev.tweenery.animation;

import dev.tweenery.curve.Curve;

/** An {@link Animatable} of numbers, which works without boxing. A curve is one, as {@code curve::transform}. */
@FunctionalInterface
public interface DoubleAnimatable extends Animatable<Double> {
    /** The value at the given progress. Unlike {@link #transform}, this allocates nothing. */
    double at(double t);

    @Override
    default Double transform(double t) {
        return at(t);
    }

    @Override
    default DoubleAnimation animate(DoubleAnimation parent) {
        return new MappedAnimation(parent, this);
    }

    @Override
    default DoubleAnimatable chain(DoubleAnimatable first) {
        return t -> at(first.at(t));
    }

    @Override
    default DoubleAnimatable curved(Curve curve) {
        return chain(curve::transform);
    }

    @Override
    default DoubleAnimatable reversed() {
        return chain(t -> 1 - t);
    }

    /** This, mirrored in both time and value, for one whose values run from 0 to 1. */
    default DoubleAnimatable flipped() {
        return t -> 1 - at(1 - t);
    }
}
