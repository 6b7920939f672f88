package dev.tweenery.animation;

import dev.tweenery.frame.ErrorHandler;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;

/**
 * Two animations combined into one. Its status is that of the second while that is moving, and otherwise that of the
 * first. The two refer to it only while it has listeners, and those hear only of real changes.
 */
public final class CompoundAnimation extends Relay {
    private final DoubleAnimation first;
    private final DoubleAnimation next;
    private final DoubleBinaryOperator combine;

    /** Combines the two values with a function. */
    public CompoundAnimation(DoubleAnimation first, DoubleAnimation next, DoubleBinaryOperator combine) {
        this.first = Objects.requireNonNull(first, "first");
        this.next = Objects.requireNonNull(next, "next");
        this.combine = Objects.requireNonNull(combine, "combine");
    }

    /** The value half-way between the two. */
    public static CompoundAnimation mean(DoubleAnimation first, DoubleAnimation next) {
        return new CompoundAnimation(first, next, (a, b) -> a / 2 + b / 2);
    }

    /** The greater of the two. */
    public static CompoundAnimation max(DoubleAnimation first, DoubleAnimation next) {
        return new CompoundAnimation(first, next, Math::max);
    }

    /** The lesser of the two. */
    public static CompoundAnimation min(DoubleAnimation first, DoubleAnimation next) {
        return new CompoundAnimation(first, next, Math::min);
    }

    @Override
    public double get() {
        return combine.applyAsDouble(first.get(), next.get());
    }

    @Override
    public AnimationStatus status() {
        AnimationStatus status = next.status();
        return status.isAnimating() ? status : first.status();
    }

    @Override
    public ErrorHandler errorHandler() {
        return first.errorHandler();
    }

    @Override
    List<DoubleAnimation> sources() {
        return Arrays.asList(first, next);
    }

    @Override
    void sourceValueChanged() {
        announceValue();
    }

    @Override
    void sourceStatusChanged(AnimationStatus status) {
        announce(status());
    }
}
