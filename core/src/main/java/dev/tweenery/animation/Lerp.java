package dev.tweenery.animation;

import org.jspecify.annotations.Nullable;

/**
 * Blends two values: the one method that a type needs in order to be {@linkplain Tween tweened}.
 *
 * @param <T> the type of the values
 */
@FunctionalInterface
public interface Lerp<T extends @Nullable Object> {
    /** The value a share {@code t} of the way from begin to end. An overshooting curve takes t outside 0 to 1. */
    T lerp(T begin, T end, double t);
}
