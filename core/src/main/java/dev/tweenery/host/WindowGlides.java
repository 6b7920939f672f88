package dev.tweenery.host;

import dev.tweenery.Animator;
import dev.tweenery.frame.FramePhase;
import dev.tweenery.frame.FrameScheduler;
import dev.tweenery.frame.Subscription;
import dev.tweenery.host.ViewTree.Kind;
import dev.tweenery.motion.Motion;
import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * All the layout transitions of one window, for a toolkit that lays glides over its layout.
 *
 * <p>A change within a container may resize it, and so move it, its neighbours and theirs. So the way from each container
 * to the root is watched too, and all that one change moves glides by one motion. The glides of a view and its ancestors
 * then add up to just its move on the screen.
 *
 * @param <V> the toolkit's type of view
 */
public final class WindowGlides<V> {
    private final ViewTree<V> views;
    private final Supplier<? extends Animator> animator;
    private final List<Installed<V>> installed = new ArrayList<>();
    private final IdentityHashMap<V, Branch> byView = new IdentityHashMap<>();
    private final List<Branch> branches = new ArrayList<>();
    private final List<Subscription> frameHooks = new ArrayList<>();
    private final MutableRect scratch = new MutableRect();
    private @Nullable FrameScheduler hooked;

    /**
     * A container that has a transition.
     *
     * @param container the container
     * @param motion how its changes glide
     * @param stretches whether its children's sizes glide too
     */
    public record Installed<V>(V container, Motion motion, boolean stretches) {
        /** Refuses a motion that repeats. */
        public Installed {
            Objects.requireNonNull(container, "container");
            Glides.checked(motion);
        }
    }

    /** Creates glides for no containers. The animator is the window's, and is asked for only while it can be seen. */
    public WindowGlides(ViewTree<V> views, Supplier<? extends Animator> animator) {
        this.views = views;
        this.animator = animator;
    }

    /** Animates a container from the layout after the next. */
    public void add(Installed<V> transition) {
        installed.add(transition);
    }

    /** Stops animating a container, and puts its children in their places. */
    public void remove(Installed<V> transition) {
        installed.remove(transition);
        Branch branch = byView.get(transition.container());
        if (installed.isEmpty()) {
            reset();
        } else if (branch != null) {
            branch.clear();
        }
    }

    /** Whether no container is left. */
    public boolean isEmpty() {
        return installed.isEmpty();
    }

    /** The glides of a container's children, or null while it cannot be seen. */
    public @Nullable Glides<V> of(V container) {
        Branch branch = byView.get(container);
        return branch == null ? null : branch.glides;
    }

    /** Ends all glides and forgets the layout, as when the window is hidden. */
    public void reset() {
        branches.forEach(Branch::clear);
        branches.clear();
        byView.clear();
        hook(null);
    }

    /** Looks at the layout, which must be complete. Call it before each drawing. */
    public void afterLayout() {
        findBranches();
        hook(branches.isEmpty() ? null : animator.get().scheduler());
        for (int i = 0; i < branches.size(); i++) {
            Branch branch = branches.get(i);
            if (branch.parent == null) {
                branch.measure();
                branch.move(branch.resized, null, 0, 0);
            }
        }
    }

    private void findBranches() {
        for (int i = 0; i < branches.size(); i++) {
            Branch branch = branches.get(i);
            branch.found = false;
            branch.own = null;
            branch.below.clear();
        }
        for (int i = 0; i < installed.size(); i++) {
            Installed<V> transition = installed.get(i);
            if (isSeen(transition.container())) {
                find(transition.container()).own = transition;
            }
        }
        for (int i = branches.size() - 1; i >= 0; i--) {
            Branch branch = branches.get(i);
            if (!branch.found) {
                branch.clear();
                byView.remove(branch.view);
                branches.set(i, branches.get(branches.size() - 1));
                branches.remove(branches.size() - 1);
            }
        }
    }

    private boolean isSeen(V view) {
        V parent = views.parent(view);
        return views.isVisible(view) && (parent == null || isSeen(parent));
    }

    private Branch find(V view) {
        Branch branch = byView.get(view);
        if (branch == null) {
            branch = new Branch(view);
            byView.put(view, branch);
            branches.add(branch);
        }
        if (!branch.found) {
            branch.found = true;
            V above = views.parent(view);
            Branch parent = above == null ? null : find(above);
            branch.fresh |= parent != branch.parent;
            branch.parent = parent;
            if (parent != null) {
                parent.below.add(branch);
            }
        }
        return branch;
    }

    /** A layout that was valid when a frame began, and is not once it has written its values, is being animated. */
    private void hook(@Nullable FrameScheduler scheduler) {
        if (scheduler == hooked) {
            return;
        }
        hooked = scheduler;
        frameHooks.forEach(Subscription::close);
        frameHooks.clear();
        if (scheduler != null && !scheduler.isClosed()) {
            frameHooks.add(scheduler.addPersistentFrameCallback(FramePhase.COMMANDS, now -> {
                for (int i = 0; i < branches.size(); i++) {
                    Branch branch = branches.get(i);
                    branch.wasValid = branch.echoes || !views.needsLayout(branch.view);
                }
            }));
            frameHooks.add(scheduler.addPersistentFrameCallback(FramePhase.WRITE, now -> {
                for (int i = 0; i < branches.size(); i++) {
                    Branch branch = branches.get(i);
                    branch.animated |= branch.wasValid && views.needsLayout(branch.view);
                }
            }));
        }
    }

    /** The part of a move that a change of size accounts for. The rest is the application's, or the user's. */
    private static double atMost(double move, double resize) {
        return Math.max(-Math.abs(resize), Math.min(move, Math.abs(resize)));
    }

    /** A container that has a transition, or an ancestor of one. */
    private final class Branch {
        final V view;
        final Glides<V> glides = new Glides<>(animator, views::show);
        final BoxGlide<V> box;
        final List<Branch> below = new ArrayList<>();
        final MutableRect was = new MutableRect();
        final MutableRect place = new MutableRect();

        @Nullable
        Branch parent;

        @Nullable
        Installed<V> own;

        /** The motion of the transition whose change this layout shows, if there is one. */
        @Nullable
        Motion cause;

        /** Whether that change is one of children coming, going or swapping, which is never a step of an animation. */
        boolean rearranged;

        boolean fresh = true;
        boolean found;
        boolean resized;
        boolean wasValid;
        boolean animated;

        /** Whether the layout of an animated step has itself asked for another, as JavaFX's do. */
        boolean echoes;

        Branch(V view) {
            this.view = view;
            box = new BoxGlide<>(view, views, animator);
        }

        void clear() {
            glides.clear();
            box.stop();
        }

        /** Finds what has changed, from the leaves up. */
        void measure() {
            was.set(place);
            views.measure(view, place);
            if (fresh) {
                was.set(place);
                clear();
            }
            resized = !was.hasSizeOf(place);
            measureChildren();
            cause = null;
            rearranged = false;
            for (int i = 0; i < below.size(); i++) {
                Branch child = below.get(i);
                child.fresh |= fresh;
                child.measure();
                if (child.resized && child.cause != null && !rearranged) {
                    cause = child.cause;
                    rearranged = child.rearranged;
                }
            }
            if (own != null && !fresh && (glides.isRearranged() || (cause == null && glides.isChanged()))) {
                cause = own.motion();
                rearranged = glides.isRearranged();
            }
            fresh = false;
        }

        private void measureChildren() {
            glides.setSizesGlide(own != null && own.stretches());
            glides.begin();
            int count = arranges() ? views.childCount(view) : 0;
            for (int i = 0; i < count; i++) {
                V child = views.child(view, i);
                if (views.isManaged(child) && views.isVisible(child)) {
                    views.measure(child, scratch);
                    glides.see(child, scratch.x, scratch.y, scratch.width, scratch.height);
                }
            }
            glides.end();
        }

        private boolean arranges() {
            return own != null || views.kind(view) == Kind.LAYOUT;
        }

        private void moveBox(@Nullable Motion motion, double jumpX, double jumpY) {
            if (glides.isStreaming()) {
                box.stop();
            } else if (resized && motion != null && boxGlides()) {
                box.glide(was, place, jumpX, jumpY, motion);
            } else if (resized) {
                box.follow(place);
            }
        }

        /** A stretching parent scales it instead. In a scroller it grows at once, so that a new row can be scrolled to. */
        private boolean boxGlides() {
            if (parent == null || (parent.own != null && parent.own.stretches())) {
                return false;
            }
            return views.kind(parent.view) != Kind.SCROLLER || (place.width <= was.width && place.height <= was.height);
        }

        /**
         * Has the children glide or follow, from the root down.
         *
         * @param imposed whether its size has just been changed from outside, by something that is not to lag
         * @param outer the motion by which its own change of place glides, if it does
         * @param jumpX how far it has jumped for its change of size, if it does not
         */
        void move(boolean imposed, @Nullable Motion outer, double jumpX, double jumpY) {
            boolean asked = own != null && glides.isRearranged();
            boolean follows = !asked && (imposed || (animated && !rearranged));
            echoes = (animated || echoes) && views.needsLayout(view);
            animated = false;
            Motion motion = follows ? null : outer != null ? outer : cause;
            if (motion == null) {
                glides.follow();
            } else if (!glides.glide(motion, jumpX, jumpY)) {
                motion = null;
                follows = true;
            }
            moveBox(motion, jumpX, jumpY);
            Kind kind = views.kind(view);
            boolean imposes = follows || (own == null && glides.isRearranged());
            for (int i = 0; i < below.size(); i++) {
                Branch child = below.get(i);
                double dx = child.place.x - child.was.x;
                double dy = child.place.y - child.was.y;
                double wider = child.place.width - child.was.width;
                double taller = child.place.height - child.was.height;
                if (motion != null && arranges() && views.isManaged(child.view)) {
                    child.move(false, child.was.isSameAs(child.place) ? null : motion, 0, 0);
                } else if (kind == Kind.SCROLLER) {
                    // Content that shrinks at the end of a scroller drags the scroll position with it.
                    child.move(
                            imposed && child.resized,
                            null,
                            wider < 0 && views.isAtEnd(view, false) ? atMost(dx, wider) : 0,
                            taller < 0 && views.isAtEnd(view, true) ? atMost(dy, taller) : 0);
                } else {
                    // A frame's child that is resized as its own children come or go has been fitted to them.
                    boolean framed = own == null && kind == Kind.FRAME && !child.rearranged;
                    child.move((imposes || framed) && child.resized, null, atMost(dx, wider), atMost(dy, taller));
                }
            }
        }
    }
}
