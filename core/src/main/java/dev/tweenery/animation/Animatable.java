package dev.tweenery.animation;

import dev.tweenery.curve.Curve;
import org.jspecify.annotations.Nullable;

/**
 * Maps progress, which runs from 0 to 1 unless a curve overshoots, to a value. It has no state, so one can serve any
 * number of animations.
 *
 * @param <T> the type of the value
 */
@FunctionalInterface
public interface Animatable<T extends @Nullable Object> {
    /** The value at the given progress. */
    T transform(double t);

    /** The value at the animation's present progress. */
    default T evaluate(DoubleAnimation animation) {
        return transform(animation.get());
    }

    /** A view of the parent with each value mapped. It has the parent's status, and puts its listeners on the parent. */
    default Animation<T> animate(DoubleAnimation parent) {
        return new ParentView<T>(parent) {
            @Override
            public T value() {
                return evaluate(parent);
            }
        };
    }

    /** This, applied to the result of another, which goes first. */
    default Animatable<T> chain(DoubleAnimatable first) {
        return t -> transform(first.at(t));
    }

    /** This, with its progress eased by a curve. */
    default Animatable<T> curved(Curve curve) {
        return chain(curve::transform);
    }

    /** This, played from its end to its beginning. */
    default Animatable<T> reversed() {
        return chain(t -> 1 - t);
    }
}
