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
 * <p>The two keep it alive only while it has listeners, or a callback that waits for the hop, so it needs no disposal.
 */
public final class TrainHoppingAnimation extends Relay {
    private final @Nullable Runnable onSwitch;
    private final boolean nextStartedBelow;
    private DoubleAnimation current;
    private @Nullable DoubleAnimation next;
    private WeakListener<TrainHoppingAnimation> onCurrent;
    private @Nullable WeakListener<TrainHoppingAnimation> onNext;
    private boolean observed;

    /** Starts on the first animation, or on the next if their values are already equal. */
    public TrainHoppingAnimation(DoubleAnimation first, DoubleAnimation next) {
        this((Runnable) null, first, next);
    }

    /** Also calls back after the hop. Starting on the next animation does not count as one. */
    public TrainHoppingAnimation(DoubleAnimation first, DoubleAnimation next, Runnable onSwitch) {
        this(Objects.requireNonNull(onSwitch, "onSwitch"), first, next);
    }

    private TrainHoppingAnimation(@Nullable Runnable onSwitch, DoubleAnimation first, DoubleAnimation next) {
        this.onSwitch = onSwitch;
        nextStartedBelow = next.get() < first.get();
        boolean met = next.get() == first.get();
        current = met ? next : first;
        onCurrent = listenTo(current);
        current.addStatusListener(onCurrent);
        if (!met) {
            this.next = next;
            onNext = listenTo(next);
        }
        keepIfAwaited();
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
        onCurrent.leave();
        if (onNext != null) {
            onNext.leave();
        }
        next = null;
        onNext = null;
        listeners.clear();
    }

    @Override
    List<DoubleAnimation> sources() {
        return next != null ? Arrays.asList(current, next) : Collections.singletonList(current);
    }

    @Override
    void observed() {
        observed = true;
        keepIfAwaited();
    }

    @Override
    void unobserved() {
        observed = false;
        keepIfAwaited();
    }

    @Override
    void sourceValueChanged() {
        DoubleAnimation other = next;
        if (other == null || (nextStartedBelow ? other.get() < get() : other.get() > get())) {
            announceValue();
            return;
        }
        onCurrent.leave();
        current = other;
        onCurrent = Objects.requireNonNull(onNext);
        next = null;
        onNext = null;
        current.addStatusListener(onCurrent);
        keepIfAwaited();
        announce(status());
        announceValue();
        if (onSwitch != null) {
            onSwitch.run();
        }
    }

    @Override
    void sourceStatusChanged(AnimationStatus status) {
        announce(status);
    }

    private WeakListener<TrainHoppingAnimation> listenTo(DoubleAnimation source) {
        WeakListener<TrainHoppingAnimation> listener =
                new WeakListener<>(source, this, Relay::sourceValueChanged, Relay::sourceStatusChanged);
        source.addListener(listener);
        return listener;
    }

    private void keepIfAwaited() {
        boolean awaited = observed || (next != null && onSwitch != null);
        onCurrent.keep(awaited);
        if (onNext != null) {
            onNext.keep(awaited);
        }
    }
}
