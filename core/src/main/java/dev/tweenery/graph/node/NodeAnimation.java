package dev.tweenery.graph.node;

import dev.tweenery.animation.AnimationStatus;
import dev.tweenery.animation.DoubleAnimation;
import dev.tweenery.frame.ErrorHandler;
import java.util.function.Consumer;

/** A node, seen as an animation. */
record NodeAnimation(NumberVertex node) implements DoubleAnimation {
    @Override
    public double get() {
        return node.get();
    }

    @Override
    public AnimationStatus status() {
        return AnimationStatus.FORWARD;
    }

    @Override
    public void addListener(Runnable listener) {
        node.listeners().addListener(listener);
    }

    @Override
    public void removeListener(Runnable listener) {
        node.listeners().removeListener(listener);
    }

    // The status never changes, so these have nobody to keep.

    @Override
    public void addStatusListener(Consumer<AnimationStatus> listener) {}

    @Override
    public void removeStatusListener(Consumer<AnimationStatus> listener) {}

    @Override
    public ErrorHandler errorHandler() {
        return node.plan().engine()::report;
    }
}
