package dev.tweenery.animation;

import dev.tweenery.frame.ErrorHandler;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Follows one animation until a second meets or crosses it, and from then on follows the second, so that the change
 * makes no jump.
 *
 * <p>It has to watch for the crossing even without listeners, so both hold on to it until it is disposed.
 */
public final class TrainHoppingAnimation extends Relay {
    private final Runnable onSwitch;
    private final boolean nextStartedBelow;
    private DoubleAnimation current;
    private @Nullable DoubleAnimation next;
    private boolean disposed;

    /** Starts on the first animation, or on the next if their values are already equal. */
    public TrainHoppingAnimation(DoubleAnimation first, DoubleAnimation next) {
        this(first, next, () -> {});
    }

    /** Also calls back after the hop. Starting on the next animation does not count as one. */
    public TrainHoppingAnimation(DoubleAnimation first, DoubleAnimation next, Runnable onSwitch) {
        this.onSwitch = Objects.requireNonNull(onSwitch, "onSwitch");
        nextStartedBelow = next.get() < first.get();
        boolean met = next.get() == first.get();
        current = met ? next : first;
        follow(current);
        if (!met) {
            this.next = next;
            followValue(next);
        }
    }

    /** The animation that it follows now. */
    public DoubleAnimation currentTrain() {
        return current;
    }

    @Override
    public double get() {
        return current.get();
    }

    @Override
    public AnimationStatus status() {
        return current.status();
    }

    @Override
    public ErrorHandler errorHandler() {
        return current.errorHandler();
    }

    /** Lets go of both animations and drops its listeners. It can still be read. A second call does nothing. */
    public void dispose() {
        if (!disposed) {
            disposed = true;
            sources().forEach(this::leave);
            next = null;
            listeners.clear();
        }
    }

    @Override
    List<DoubleAnimation> sources() {
        return next != null ? Arrays.asList(current, next) : Collections.singletonList(current);
    }

    @Override
    void observed() {}

    @Override
    void unobserved() {}

    @Override
    void sourceValueChanged() {
        DoubleAnimation other = next;
        if (other == null || (nextStartedBelow ? other.get() < get() : other.get() > get())) {
            announceValue();
            return;
        }
        leave(current);
        current = other;
        next = null;
        followStatus(current);
        announce(status());
        announceValue();
        onSwitch.run();
    }

    @Override
    void sourceStatusChanged(AnimationStatus status) {
        announce(status);
    }
}
