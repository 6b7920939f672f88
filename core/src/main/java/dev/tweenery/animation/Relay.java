package dev.tweenery.animation;

import dev.tweenery.animation.listeners.Listeners;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** An animation that keeps its own listeners, and decides which of its sources' notifications they hear. */
abstract class Relay extends Derived implements DoubleAnimation {
    final Listeners listeners = new Listeners(error -> errorHandler().handle(error), this::observed, this::unobserved);

    private final Runnable onValue = this::sourceValueChanged;
    private final Consumer<AnimationStatus> onStatus = this::sourceStatusChanged;
    private double lastValue = Double.NaN;
    private @Nullable AnimationStatus lastStatus;

    @Override
    public void addListener(Runnable listener) {
        listeners.addListener(listener);
    }

    @Override
    public void removeListener(Runnable listener) {
        listeners.removeListener(listener);
    }

    @Override
    public void addStatusListener(Consumer<AnimationStatus> listener) {
        listeners.addStatusListener(listener);
    }

    @Override
    public void removeStatusListener(Consumer<AnimationStatus> listener) {
        listeners.removeStatusListener(listener);
    }

    abstract void sourceValueChanged();

    abstract void sourceStatusChanged(AnimationStatus status);

    /** The first listener is about to be added. */
    void observed() {
        lastValue = Double.NaN;
        lastStatus = null;
        sources().forEach(this::follow);
    }

    /** The last listener has been removed. */
    void unobserved() {
        sources().forEach(this::leave);
    }

    final void follow(DoubleAnimation source) {
        source.addListener(onValue);
        source.addStatusListener(onStatus);
    }

    final void leave(DoubleAnimation source) {
        source.removeListener(onValue);
        source.removeStatusListener(onStatus);
    }

    /** Calls the value listeners, unless they were last called for this same value. */
    final void announceValue() {
        double value = get();
        if (value != lastValue) {
            lastValue = value;
            listeners.notifyListeners();
        }
    }

    /** Calls the status listeners, unless they were last called with this same status. */
    final void announce(AnimationStatus status) {
        if (status != lastStatus) {
            lastStatus = status;
            listeners.notifyStatusListeners(status);
        }
    }
}
