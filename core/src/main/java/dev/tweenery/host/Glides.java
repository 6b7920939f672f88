package dev.tweenery.host;

import dev.tweenery.Animator;
import dev.tweenery.check.Require;
import dev.tweenery.geometry.Rect;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.trajectory.MotionSpec;
import dev.tweenery.transition.LayoutTransition;
import dev.tweenery.transition.Placement;
import java.time.Duration;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The children of one container, compared from layout to layout. After each layout a host calls {@link #begin}, {@link
 * #see} for each child and {@link #end}, and then either {@link #glide} or {@link #follow}. A layout that changes nothing
 * allocates nothing, and neither does a child that has never moved.
 *
 * @param <V> the toolkit's type of view
 */
public final class Glides<V> {
    /** The motion of a layout transition that is given none. */
    public static final Motion DEFAULT_MOTION = Motion.spring(Duration.ofMillis(350), 0);

    private final Supplier<? extends Animator> animator;
    private final BiConsumer<V, @Nullable Placement> host;
    private final LayoutTransition<Child<V>> transition;
    private final IdentityHashMap<V, Child<V>> children = new IdentityHashMap<>();
    private final ChangeStream stream = new ChangeStream();
    private List<Child<V>> order = new ArrayList<>();
    private List<Child<V>> lastOrder = new ArrayList<>();
    private boolean sizes;
    private boolean rearranged;
    private boolean changed;
    private boolean anyDropped;
    private boolean restedBeforeStream;
    private int moving;

    /**
     * Creates glides for no children.
     *
     * @param animator gives the animator to use, once something moves
     * @param host shows a child at a placement, or with null where its layout has put it
     */
    public Glides(Supplier<? extends Animator> animator, BiConsumer<V, @Nullable Placement> host) {
        this.animator = animator;
        this.host = host;
        transition = new LayoutTransition<>(initial -> animator.get().value(initial), DEFAULT_MOTION, this::show);
    }

    /** Refuses a motion that repeats. */
    public static Motion checked(Motion motion) {
        return MotionSpec.ofTransition(motion);
    }

    /** Says whether sizes glide as well as positions. Children that are on their way go to their places. */
    public void setSizesGlide(boolean glide) {
        if (glide != sizes) {
            settle();
            sizes = glide;
        }
    }

    /** Starts to take in a layout. */
    public void begin() {
        List<Child<V>> spare = lastOrder;
        lastOrder = order;
        order = spare;
        if (anyDropped) {
            anyDropped = false;
            lastOrder.removeIf(child -> child.dropped);
        }
        for (int i = 0; i < lastOrder.size(); i++) {
            lastOrder.get(i).seen = false;
        }
        rearranged = false;
        changed = false;
    }

    /** Says where the layout has put the next child. */
    public void see(V view, double x, double y, double width, double height) {
        Child<V> child = children.get(view);
        if (child == null) {
            child = new Child<>(view);
            children.put(view, child);
        }
        rearranged |= order.size() >= lastOrder.size() || lastOrder.get(order.size()) != child;
        order.add(child);
        child.seen = true;
        child.was.set(child.place);
        child.place.set(x, y, width, height);
        if (child.jumps) {
            child.was.set(child.place);
        }
        changed |= !child.was.isSameAs(child.place);
    }

    /** Forgets the children that have not been seen. */
    public void end() {
        for (int i = 0; i < lastOrder.size(); i++) {
            Child<V> child = lastOrder.get(i);
            if (!child.seen) {
                rearranged = true;
                children.remove(child.view);
                stop(child);
            }
        }
        lastOrder.clear();
    }

    /** Whether children have come, gone or changed their order in this layout. */
    public boolean isRearranged() {
        return rearranged;
    }

    /** Whether this layout differs from the last in any way. */
    public boolean isChanged() {
        return changed || rearranged;
    }

    /** Whether the layout has been changing in frame after frame, so that a further change will be followed. */
    public boolean isStreaming() {
        return stream.isFlowing();
    }

    /**
     * Has the children glide to their new places, unless the change turns out to be one of a stream.
     *
     * @param jumpX how far the container itself has jumped, which the children make up for
     * @return false if they follow instead
     */
    public boolean glide(Motion motion, double jumpX, double jumpY) {
        if (rearranged) {
            stream.reset();
        } else if (changed && stream.isFlowing()) {
            follow();
            return false;
        } else if (changed) {
            noteChange();
        }
        for (int i = 0; i < order.size(); i++) {
            Child<V> child = order.get(i);
            MutableRect was = child.was;
            MutableRect place = child.place;
            boolean moved = was.x - jumpX != place.x || was.y - jumpY != place.y;
            if (!child.jumps && (moved || (sizes && !was.isSameAs(place)))) {
                shift(child, was, -jumpX, -jumpY);
                transition.place(child, place.x, place.y, sized(place.width), sized(place.height), motion);
            } else if (child.moving) {
                shift(child, place, 0, 0);
            }
            child.jumps = false;
        }
        return true;
    }

    /** Has the children take their new places at once. One that is gliding is carried along, and goes on. */
    public void follow() {
        if (changed && !rearranged && stream.isFlowing()) {
            noteChange();
        }
        for (int i = 0; i < order.size(); i++) {
            Child<V> child = order.get(i);
            child.jumps = false;
            if (child.moving) {
                shift(child, child.place, 0, 0);
            }
        }
    }

    /** Puts a child in its place, and has it go straight to the one that the next layout gives it. */
    public void skip(V view) {
        Child<V> child = children.get(view);
        if (child != null) {
            child.jumps = true;
            stop(child);
        }
    }

    /** Has a child glide to its place from a distance away. One that has not been laid out is left alone. */
    public void glideFrom(V view, double dx, double dy, Motion motion) {
        Require.finite("dx", dx);
        Require.finite("dy", dy);
        Child<V> child = children.get(view);
        if (child != null) {
            MutableRect place = child.place;
            child.jumps = false;
            stop(child);
            shift(child, place, dx, dy);
            transition.place(child, place.x, place.y, sized(place.width), sized(place.height), motion);
        }
    }

    /** Forgets a child that has collapsed to nothing, so that its going is the last step of that and no new change. */
    public void drop(V view) {
        Child<V> child = children.remove(view);
        if (child != null) {
            child.dropped = true;
            anyDropped = true;
            stop(child);
        }
    }

    /** Hands a child's place and glide to a view that has taken over from it, such as a wrapper. */
    public void replace(V old, V next) {
        Child<V> child = children.remove(old);
        if (child != null) {
            child.view = next;
            children.put(next, child);
        }
    }

    /** Where the last layout put a child, or null if it has not been in one. */
    public @Nullable Rect placeOf(V view) {
        Child<V> child = children.get(view);
        MutableRect box = child == null ? null : child.place;
        return box == null ? null : new Rect(box.x, box.y, box.x + box.width, box.y + box.height);
    }

    /** Puts all the children in their places and forgets them, so that the next layout is not animated. */
    public void clear() {
        stream.reset();
        begin();
        end();
    }

    private void noteChange() {
        if (stream.isQuiet()) {
            restedBeforeStream = moving == 0;
        }
        stream.noteChange(animator.get().scheduler());
        if (stream.isFlowing() && restedBeforeStream) {
            restedBeforeStream = false;
            settle(); // Its first steps were taken for changes of their own.
        }
    }

    private void settle() {
        for (int i = 0; i < order.size(); i++) {
            stop(order.get(i));
        }
    }

    private void shift(Child<V> child, MutableRect to, double dx, double dy) {
        transition.shift(child, to.x + dx, to.y + dy, sized(to.width), sized(to.height));
    }

    private double sized(double length) {
        return sizes ? length : 0;
    }

    private void show(Child<V> child, Placement placement) {
        if (placement.isMoving()) {
            moving += child.moving ? 0 : 1;
            child.moving = true;
            host.accept(child.view, placement);
        } else {
            rest(child);
        }
    }

    private void stop(Child<V> child) {
        transition.remove(child);
        rest(child);
    }

    private void rest(Child<V> child) {
        if (child.moving) {
            child.moving = false;
            moving--;
            host.accept(child.view, null);
        }
    }

    private static final class Child<V> {
        V view;
        final MutableRect was = new MutableRect();
        final MutableRect place = new MutableRect();
        boolean jumps = true;
        boolean seen;
        boolean dropped;
        boolean moving;

        Child(V view) {
            this.view = view;
        }
    }
}
