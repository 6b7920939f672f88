package dev.tweenery.animation;

import java.util.function.Consumer;

/** An animation that never changes, and so keeps no listeners. */
record ConstantAnimation(double get, AnimationStatus status) implements DoubleAnimation {
    @Override
    public void addListener(Runnable listener) {}

    @Override
    public void removeListener(Runnable listener) {}

    @Override
    public void addStatusListener(Consumer<AnimationStatus> listener) {}

    @Override
    public void removeStatusListener(Consumer<AnimationStatus> listener) {}
}
