package dev.tweenery.host;

import dev.tweenery.Animator;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.LayoutTransition;
import dev.tweenery.transition.Placement;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * A container's own box, which its background and its clip fill, on the way to the size that its layout has given it.
 *
 * @param <V> the toolkit's type of view
 */
final class BoxGlide<V> {
    private final V view;
    private final ViewTree<V> views;
    private final LayoutTransition<V> transition;
    private boolean moving;

    BoxGlide(V view, ViewTree<V> views, Supplier<? extends Animator> animator) {
        this.view = view;
        this.views = views;
        transition = new LayoutTransition<>(
                initial -> animator.get().value(initial),
                Glides.DEFAULT_MOTION,
                (unused, box) -> show(box.isMoving() ? box : null));
    }

    /** Sets off from the size that the container had, making up for how far the container has jumped. */
    void glide(MutableRect was, MutableRect is, double jumpX, double jumpY, Motion motion) {
        transition.shift(view, -jumpX, -jumpY, was.width, was.height);
        transition.place(view, 0, 0, is.width, is.height, motion);
    }

    /** Takes a change of size at once. A glide is carried along, and goes on. */
    void follow(MutableRect is) {
        if (moving) {
            transition.shift(view, 0, 0, is.width, is.height);
        }
    }

    void stop() {
        transition.remove(view);
        show(null);
    }

    private void show(@Nullable Placement box) {
        if (moving || box != null) {
            moving = box != null;
            views.showBox(view, box);
        }
    }
}
