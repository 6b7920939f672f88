package dev.tweenery.animation;

/** An animation of a number, which can be read without boxing. */
public interface DoubleAnimation extends Animation<Double> {
    /** The present value. Unlike {@link #value}, this allocates nothing. */
    double get();

    @Override
    default Double value() {
        return get();
    }
}
