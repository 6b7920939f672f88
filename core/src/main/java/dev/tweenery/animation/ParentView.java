package dev.tweenery.animation;

import dev.tweenery.frame.ErrorHandler;
import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A view that changes only the value. Its listeners go straight to the parent, which never hears of the view itself. */
abstract class ParentView<T extends @Nullable Object> extends Derived implements Animation<T> {
    final DoubleAnimation parent;

    ParentView(DoubleAnimation parent) {
        this.parent = Objects.requireNonNull(parent, "parent");
    }

    @Override
    public AnimationStatus status() {
        return parent.status();
    }

    @Override
    public void addListener(Runnable listener) {
        parent.addListener(listener);
    }

    @Override
    public void removeListener(Runnable listener) {
        parent.removeListener(listener);
    }

    @Override
    public void addStatusListener(Consumer<AnimationStatus> listener) {
        parent.addStatusListener(listener);
    }

    @Override
    public void removeStatusListener(Consumer<AnimationStatus> listener) {
        parent.removeStatusListener(listener);
    }

    @Override
    public ErrorHandler errorHandler() {
        return parent.errorHandler();
    }

    @Override
    final List<DoubleAnimation> sources() {
        return Collections.singletonList(parent);
    }
}
