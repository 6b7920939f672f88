package dev.tweenery.animation;

import dev.tweenery.frame.ErrorHandler;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A value that changes over time, and a status, both of which can be listened to.
 *
 * <p>A listener may add and remove listeners: one that is removed during a notification is skipped, and one that is
 * added waits for the next. A listener that throws is reported, and the others still run.
 *
 * @param <T> the type of the value
 */
public interface Animation<T extends @Nullable Object> {
    /** The present value. */
    T value();

    /** The present status. */
    AnimationStatus status();

    /** Calls the listener whenever the value may have changed. One added twice is called once, until removed twice. */
    void addListener(Runnable listener);

    /** Undoes one {@link #addListener}. A listener that is not there is ignored. */
    void removeListener(Runnable listener);

    /** Calls the listener with each change of status, in the order in which the changes happened. */
    void addStatusListener(Consumer<AnimationStatus> listener);

    /** Undoes one {@link #addStatusListener}. A listener that is not there is ignored. */
    void removeStatusListener(Consumer<AnimationStatus> listener);

    /** Whether it is running. */
    default boolean isAnimating() {
        return status().isAnimating();
    }

    /** Whether it rests at the beginning. */
    default boolean isDismissed() {
        return status() == AnimationStatus.DISMISSED;
    }

    /** Whether it rests at the end. */
    default boolean isCompleted() {
        return status() == AnimationStatus.COMPLETED;
    }

    /** Whether it is at the end or heading there. */
    default boolean isForwardOrCompleted() {
        return status().isForwardOrCompleted();
    }

    /**
     * Who is told when a listener throws, here or on a view of this animation. The engine's own animations give their
     * scheduler's handler.
     */
    default ErrorHandler errorHandler() {
        return ErrorHandler.uncaught();
    }
}
