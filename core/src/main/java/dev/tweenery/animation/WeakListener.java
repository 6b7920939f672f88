package dev.tweenery.animation;

import java.lang.ref.WeakReference;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Tells an animation that depends on history of its source's changes, without keeping it alive. It leaves the source at
 * the first change after the animation has been collected.
 */
final class WeakListener<T> implements Runnable, Consumer<AnimationStatus> {
    private final DoubleAnimation source;
    private final WeakReference<T> target;
    private final Consumer<T> onValue;
    private final BiConsumer<T, AnimationStatus> onStatus;
    private @Nullable T kept;

    /** The functions must not capture the target. */
    WeakListener(DoubleAnimation source, T target, Consumer<T> onValue, BiConsumer<T, AnimationStatus> onStatus) {
        this.source = source;
        this.target = new WeakReference<>(target);
        this.onValue = onValue;
        this.onStatus = onStatus;
    }

    /** Sets whether it keeps the animation alive after all, as it must while something waits to hear from that. */
    void keep(boolean keep) {
        kept = keep ? target.get() : null;
    }

    void leave() {
        source.removeListener(this);
        source.removeStatusListener(this);
    }

    @Override
    public void run() {
        T animation = animation();
        if (animation != null) {
            onValue.accept(animation);
        }
    }

    @Override
    public void accept(AnimationStatus status) {
        T animation = animation();
        if (animation != null) {
            onStatus.accept(animation, status);
        }
    }

    private @Nullable T animation() {
        T animation = kept != null ? kept : target.get();
        if (animation == null) {
            leave();
        }
        return animation;
    }
}
