package dev.tweenery.animation;

import dev.tweenery.check.Require;
import java.util.Objects;

/** An animation of a number, which can be read without boxing. */
public interface DoubleAnimation extends Animation<Double> {
    /** An animation that never changes, for code that wants one where nothing moves. */
    static DoubleAnimation constant(double value, AnimationStatus status) {
        return new ConstantAnimation(Require.finite("value", value), Objects.requireNonNull(status, "status"));
    }

    /** The present value. Unlike {@link #value}, this allocates nothing. */
    double get();

    @Override
    default Double value() {
        return get();
    }
}
