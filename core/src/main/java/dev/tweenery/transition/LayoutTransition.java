package dev.tweenery.transition;

import dev.tweenery.check.Require;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.trajectory.MotionSpec;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.DoubleFunction;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Makes children glide to where a layout has put them, from where they are drawn. A new layout takes over at any time;
 * with a spring it keeps each child's velocity.
 *
 * <p>If the animator is closed, children go straight to their places. It belongs to the animator's thread.
 *
 * @param <K> the type of child; children are told apart by {@code equals}
 */
public final class LayoutTransition<K> {
    private final DoubleFunction<AnimatedDouble> values;
    private final Motion motion;
    private final BiConsumer<? super K, Placement> host;
    private final Map<K, Placement> placements = new HashMap<>();

    /**
     * Creates a transition with no children.
     *
     * @param values makes the values to animate: pass {@code animator::value}
     * @param motion how children glide
     * @param host draws a child at a placement. It is called from {@link #place}, in each frame in which the child
     *     moves, and when it has come to rest
     */
    public LayoutTransition(
            DoubleFunction<AnimatedDouble> values, Motion motion, BiConsumer<? super K, Placement> host) {
        this.values = Objects.requireNonNull(values, "values");
        this.motion = MotionSpec.ofTransition(motion);
        this.host = Objects.requireNonNull(host, "host");
    }

    /**
     * Says where the layout has put a child. A new child is there at once, and any other glides there. Giving the same
     * place again disturbs nothing and allocates nothing, so call it after every layout.
     */
    public void place(K child, double x, double y, double width, double height) {
        layOut(child, x, y, width, height, motion);
    }

    /** As {@link #place(Object, double, double, double, double)}, with another motion for this one change. */
    public void place(K child, double x, double y, double width, double height, Motion by) {
        layOut(child, x, y, width, height, MotionSpec.ofTransition(by));
    }

    /**
     * Moves a child together with its place, for a change that must not lag, such as a window's resize. A child at rest
     * is there at once. One that is gliding goes on, as far from its new place as it was from the old.
     */
    public void shift(K child, double x, double y, double width, double height) {
        layOut(child, x, y, width, height, null);
    }

    private void layOut(K child, double x, double y, double width, double height, @Nullable Motion by) {
        Require.finite("x", x);
        Require.finite("y", y);
        // Layouts that run out of room give negative sizes, which toolkits draw as nothing.
        double w = Math.max(0, Require.finite("width", width));
        double h = Math.max(0, Require.finite("height", height));
        Placement placement = placements.get(child);
        if (placement == null) {
            placement = add(child);
            placement.rest(x, y, w, h);
        }
        if (by == null) {
            placement.shift(x, y, w, h);
        }
        placement.layOut(x, y, w, h, by == null ? motion : by);
    }

    /** Where a child is drawn and how fast it is moving, or empty if it is unknown. */
    public Optional<MovingRect> drawn(K child) {
        return Optional.ofNullable(placements.get(child)).map(Placement::snapshot);
    }

    /**
     * Makes a child glide to its place from somewhere else: from another container in a shared-element move, or from
     * where a drag dropped it. One that has no place yet sets off when it is given one.
     */
    public void moveFrom(K child, MovingRect start) {
        Objects.requireNonNull(start, "start");
        Placement placement = placements.get(child);
        (placement == null ? add(child) : placement).jump(start, motion);
    }

    /** Stops a child and forgets it; the host hears no more of it. If it is placed again, it is there at once. */
    public void remove(K child) {
        Placement placement = placements.remove(child);
        if (placement != null) {
            placement.close();
        }
    }

    /** {@linkplain #remove Removes} the children that pass a test, such as those that have left the container. */
    public void removeIf(Predicate<? super K> gone) {
        for (K child : new ArrayList<>(placements.keySet())) {
            if (gone.test(child)) {
                remove(child);
            }
        }
    }

    private Placement add(K child) {
        Objects.requireNonNull(child, "child");
        Placement placement = new Placement(values, moved -> host.accept(child, moved));
        placements.put(child, placement);
        return placement;
    }
}
