package dev.tweenery.swing;

import dev.tweenery.Animator;
import dev.tweenery.GuestAnimator;
import dev.tweenery.graph.AnimatedDouble;
import java.awt.Component;
import java.awt.EventQueue;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * An animator and its lifetime. Components hold their host, and so do the windows that they are in. A host at rest holds
 * neither, so a component that moves on does not keep its old window alive.
 *
 * <p>Even a window's own animator is a guest of the {@link Stage}, because the components that were given it may move
 * to another window, and it must go on working for them when the first is gone.
 */
final class Host {
    /** How many of this host's components each window has. */
    private final Map<Stage, Integer> stages = new WeakHashMap<>();

    private final Map<Object, WeakReference<Component>> valueOwners = new WeakHashMap<>();
    private final WeakReference<Component> founder;
    private final GuestAnimator guest =
            new GuestAnimator(this::home, EventQueue::invokeLater, EventQueue::isDispatchThread);

    final Animator animator = guest.animator();

    Host(Component founder) {
        this.founder = new WeakReference<>(founder);
    }

    AnimatedDouble valueOwnedBy(Component owner, double initial) {
        AnimatedDouble value = animator.value(initial);
        valueOwners.put(value, new WeakReference<>(owner));
        return value;
    }

    /** The component that a run's target is, or belongs to, if that is known here. */
    @Nullable
    Component ownerOf(Object target) {
        if (target instanceof Component component) {
            return component;
        }
        WeakReference<Component> owner = target instanceof AnimatedDouble ? valueOwners.get(target) : null;
        return owner == null ? null : owner.get();
    }

    void componentMoved(@Nullable Stage from, @Nullable Stage to) {
        if (to != null && stages.merge(to, 1, Integer::sum) == 1) {
            to.admit(this);
        }
        if (from != null && stages.merge(from, -1, Integer::sum) == 0) {
            stages.remove(from);
            from.dismiss(this);
        }
        refresh();
    }

    /** Looks again for the window to take frames from. */
    void refresh() {
        guest.moved();
    }

    /** Ends what belonged to a window. What belongs to no component goes with the first window, or with the last. */
    void disposed(Stage stage) {
        Component first = founder.get();
        boolean all = (first != null && stage.equals(Stage.around(first)))
                || stages.keySet().stream().noneMatch(Stage::isDisplayable);
        animator.disposeRuns(target -> {
            Component owner = ownerOf(target);
            return owner == null ? all : !owner.isDisplayable();
        });
    }

    private @Nullable Animator home() {
        Animator home = null;
        for (Stage stage : stages.keySet()) {
            home = stage.animator();
            if (home.scheduler().isVisible()) {
                break;
            }
        }
        return home;
    }
}
