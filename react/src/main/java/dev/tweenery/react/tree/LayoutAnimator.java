package dev.tweenery.react.tree;

import dev.tweenery.Animator;
import dev.tweenery.curve.Curves;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.react.tree.LayoutAnimationConfig.Part;
import dev.tweenery.transition.LayoutTransition;
import dev.tweenery.transition.Look;
import dev.tweenery.transition.Placement;
import dev.tweenery.transition.Presence;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Plays {@code LayoutAnimation}: the tree changes at once, and its views come, glide and go in their overlays. */
public final class LayoutAnimator {
    private static final DoubleProperty<ViewNode> GAP_LEFT =
            DoubleProperty.of("gapLeft", view -> view.overlay().gapLeft, (view, left) -> {
                view.overlay().gapLeft = left;
                view.overlayChanged();
            });

    private final ViewTree tree;
    private final Animator animator;
    private final Presence<ViewNode> presence;
    private final LayoutTransition<ViewNode> glides;
    private final Set<Request> unanswered = new HashSet<>();
    private @Nullable Request next;
    private @Nullable Part create;
    private @Nullable Part update;
    private @Nullable Part delete;

    LayoutAnimator(ViewTree tree, Animator animator) {
        this.tree = tree;
        this.animator = animator;
        presence = new Presence<>(animator::value, new Looks());
        glides = new LayoutTransition<>(animator::value, Motion.timed(Duration.ZERO, Curves.LINEAR), this::glided);
    }

    /**
     * Has the next change animate.
     *
     * @param onEnd runs when the animation's time has passed: since that change, or since now if none comes
     * @throws IllegalArgumentException if React Native would refuse the config too
     */
    public void configureNext(Map<?, ?> config, Runnable onEnd) {
        next = new Request(LayoutAnimationConfig.decode(config), onEnd);
        unanswered.add(next);
        next.startWaiting();
    }

    /** Runs a change of the tree and its layout, which is animated if that has been asked for. */
    public void animate(Runnable change) {
        if (next != null) {
            create = next.config.create();
            update = next.config.update();
            delete = next.config.delete();
            next.startWaiting();
            next = null;
        }
        try {
            animator.scheduler().holdingContinuations(change);
        } finally {
            create = null;
            update = null;
            delete = null;
        }
    }

    /** Whether a view may be shown apart from where the layout has put it. */
    boolean isPlaying() {
        return !unanswered.isEmpty();
    }

    /** Forgets what has been asked for, and takes away the views that are leaving. */
    void reset() {
        next = null;
        create = null;
        update = null;
        delete = null;
        List<Request> dropped = List.copyOf(unanswered);
        unanswered.clear();
        dropped.forEach(request -> request.wait.stop());
        presence.children().stream().filter(presence::isLeaving).forEach(presence::remove);
    }

    /** A view has been given its first box, in a parent that had one. */
    void appeared(ViewNode view) {
        if (create != null) {
            presence.enter(view, create.effect(), create.motion());
        }
    }

    /** The layout has moved a view from this box. Without an animation, one that is gliding takes its glide along. */
    void moved(ViewNode view, double x, double y, double width, double height) {
        LayoutNode to = view.layout;
        if (update != null) {
            if (!view.isGliding()) {
                glides.shift(view, x, y, width, height);
            }
            glides.place(view, to.x, to.y, to.width, to.height, update.motion());
        } else if (view.isGliding()) {
            glides.shift(view, to.x, to.y, to.width, to.height);
        }
    }

    /** Renders props. A new opacity or transform is an update like a new box. */
    void render(ViewNode view, Map<String, @Nullable Object> props) {
        boolean restyles = update != null && (props.containsKey("opacity") || props.containsKey("transform"));
        if (update == null || !restyles || !view.layout.placed) {
            view.props.render(props);
            return;
        }
        double opacity = view.ownOpacity();
        Transform.Step[] steps = view.placement().shownSteps();
        view.props.render(props);
        view.overlay().opacityGap = 0;
        view.overlay().opacityGap = opacity - view.ownOpacity();
        view.placement().setGapsTo(steps);
        view.overlay().gapLeft = 1;
        animator.animate(view, GAP_LEFT).from(1).to(0, update.motion());
    }

    /** Starts the exit of a view that has been unmounted, and says whether it has one. */
    boolean exit(ViewNode view) {
        if (delete == null || !view.layout.placed) {
            return false;
        }
        view.styles().set(Key.POINTER_EVENTS, "none");
        presence.adopt(view);
        presence.exit(view, delete.effect(), delete.motion());
        return true;
    }

    /** Stops all that is laid over a view. */
    void stop(ViewNode view) {
        if (view.overlay != null) {
            presence.release(view);
            glides.remove(view);
            animator.cancel(view, GAP_LEFT);
            view.overlay = null;
            view.overlayChanged();
        }
    }

    private void glided(ViewNode view, Placement placement) {
        view.overlay().glide = placement.isMoving() ? placement : null;
        view.pictureChanged();
        view.overlayChanged();
        // A scroll view follows the size of its content.
        tree.needLayout();
    }

    private final class Looks implements Presence.Host<ViewNode> {
        @Override
        public void add(ViewNode view) {}

        @Override
        public void show(ViewNode view, Look look) {
            view.overlay().presence.present(look, view.removed);
            view.overlayChanged();
        }

        @Override
        public void remove(ViewNode view) {
            tree.discard(view);
        }

        @Override
        public void entered(ViewNode view) {
            presence.release(view);
        }
    }

    private final class Request {
        final LayoutAnimationConfig config;
        final AnimatedDouble wait = animator.value(0);
        private final Runnable onEnd;

        Request(LayoutAnimationConfig config, Runnable onEnd) {
            this.config = config;
            this.onEnd = onEnd;
        }

        /** Reduced motion takes the movement away, and keeps the wait. */
        void startWaiting() {
            Motion time = Motion.timed(config.length(), Curves.LINEAR).essential();
            wait.animate().from(0).to(1, time).onEnd(reason -> {
                if (reason != EndReason.INTERRUPTED && unanswered.remove(this)) {
                    onEnd.run();
                }
            });
        }
    }
}
