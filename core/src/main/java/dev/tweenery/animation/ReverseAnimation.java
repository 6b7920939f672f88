package dev.tweenery.animation;

import dev.tweenery.animation.listeners.Listeners;
import java.util.function.Consumer;

/** A parent seen backwards: the value is one minus the parent's, and the status is reversed. */
public final class ReverseAnimation extends ParentView<Double> implements DoubleAnimation {
    private final Listeners statusListeners;

    /** Creates the view. The parent refers to it only while it has status listeners. */
    public ReverseAnimation(DoubleAnimation parent) {
        super(parent);
        Consumer<AnimationStatus> relay = this::relay;
        statusListeners = new Listeners(
                error -> parent.errorHandler().handle(error),
                () -> parent.addStatusListener(relay),
                () -> parent.removeStatusListener(relay));
    }

    @Override
    public double get() {
        return 1 - parent.get();
    }

    @Override
    public AnimationStatus status() {
        return parent.status().reversed();
    }

    @Override
    public void addStatusListener(Consumer<AnimationStatus> listener) {
        statusListeners.addStatusListener(listener);
    }

    @Override
    public void removeStatusListener(Consumer<AnimationStatus> listener) {
        statusListeners.removeStatusListener(listener);
    }

    private void relay(AnimationStatus status) {
        statusListeners.notifyStatusListeners(status.reversed());
    }
}
