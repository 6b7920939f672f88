package dev.tweenery.swing;

import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;
import dev.tweenery.transition.Look;
import dev.tweenery.transition.Presence;
import java.awt.Component;
import java.awt.event.ContainerAdapter;
import java.awt.event.ContainerEvent;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import javax.swing.JComponent;

/**
 * Adds children to a container and removes them, with an entrance and an exit. A child that is leaving keeps its place
 * until its exit has played, takes no keys, focus or clicks, and can come back half-way. Effects come on top of whatever
 * else is set on the child.
 *
 * <p>A child that has no {@link MotionPanel} is in one for as long as it moves. An {@link OverlapPanel} can remove it
 * from there, but Swing's own containers cannot, so with those use {@link #remove}.
 */
public final class SwingPresence {
    private final JComponent container;

    /** Of the children that are moving, each known by what is inside its panels. */
    private final Presence<JComponent> presence;

    private final Map<JComponent, WrapperLease> leases = new HashMap<>();
    private final Settled settled = new Settled();

    /** Creates a presence for a container, which may have children already. */
    public SwingPresence(JComponent container) {
        this.container = Objects.requireNonNull(container, "container");
        presence = new Presence<>(initial -> SwingAnimator.of(container).value(initial), new View());
    }

    /**
     * Brings a child in from an effect, or turns it back if it is leaving. A child that is not in the container is
     * added at the end; to give it an index or constraints, add it yourself just before.
     */
    public void enter(JComponent child, Effect from, Motion motion) {
        JComponent key = keyOf(child);
        if (!settled.children.contains(key)) {
            presence.enter(key, from, motion);
        }
    }

    /**
     * Sends a child out to an effect, and then removes it. One that nobody can see is removed at once, and one that is
     * leaving or elsewhere is left alone.
     */
    public void exit(JComponent child, Effect to, Motion motion) {
        JComponent key = keyOf(child);
        if (holds(key)) {
            WrapperLease.check(child);
            presence.adopt(key);
            presence.exit(key, to, motion);
        }
    }

    /** Makes one child the only one: it enters while all the others exit. */
    public void switchTo(JComponent child, Effect from, Effect othersTo, Motion motion) {
        Objects.requireNonNull(othersTo, "othersTo");
        enter(child, from, motion);
        SharedElement.landIn(container, flyer -> true);
        for (Component other : container.getComponents()) {
            if (other instanceof JComponent known && !known.equals(Wrappers.outermost(child))) {
                exit(known, othersTo, motion);
            }
        }
    }

    /** Removes a child at once, even if it is moving. One that is elsewhere is left alone. */
    public void remove(JComponent child) {
        JComponent key = keyOf(child);
        if (holds(key)) {
            presence.adopt(key);
            presence.remove(key);
        }
    }

    /** Whether a child is playing its exit. */
    public boolean isLeaving(JComponent child) {
        return presence.isLeaving(Wrappers.innermost(child));
    }

    /** The child may still be flying here, or the application may have taken it out by itself while it was moving. */
    private JComponent keyOf(JComponent child) {
        SwingAnimator.checkThread();
        JComponent key = Wrappers.innermost(Objects.requireNonNull(child, "child"));
        SharedElement.landIn(container, Wrappers.outermost(key)::equals);
        WrapperLease lease = leases.get(key);
        if (lease != null && !(holds(key) && lease.panel().equals(Wrappers.outermost(key)))) {
            presence.remove(key);
        }
        return key;
    }

    private boolean holds(JComponent child) {
        return container.equals(Wrappers.outermost(child).getParent());
    }

    private final class View implements Presence.Host<JComponent> {
        @Override
        public void add(JComponent child) {
            if (!holds(child)) {
                container.add(Wrappers.outermost(child));
            }
            container.revalidate();
            WrapperLease.check(child);
        }

        @Override
        public void show(JComponent child, Look look) {
            WrapperLease lease = leases.get(child);
            if (lease == null) {
                settled.remove(child);
                lease = new WrapperLease(child);
                leases.put(child, lease);
            }
            if (container.equals(lease.panel().getParent())) {
                lease.present(look, presence.isLeaving(child));
            } else {
                presence.remove(child);
            }
        }

        @Override
        public void remove(JComponent child) {
            WrapperLease lease = leases.remove(child);
            JComponent placed = lease == null ? Wrappers.outermost(child) : lease.panel();
            if (container.equals(placed.getParent())) {
                container.repaint(placed.getBounds());
                container.remove(placed);
                container.revalidate();
            }
            if (lease != null) {
                lease.close();
            }
        }

        @Override
        public boolean isSeen(JComponent child) {
            return child.isVisible()
                    && ComponentScope.animatorOf(container).scope().isSeen();
        }

        @Override
        public void entered(JComponent child) {
            presence.release(child);
            WrapperLease lease = leases.remove(child);
            if (lease != null) {
                lease.close();
            }
            if (holds(child)) {
                settled.add(child);
            }
        }
    }

    /** The children that have entered and are still there, which do not enter again. */
    private final class Settled extends ContainerAdapter {
        final Set<JComponent> children = new HashSet<>();

        void add(JComponent child) {
            if (children.add(child) && children.size() == 1) {
                container.addContainerListener(this);
            }
        }

        void remove(JComponent child) {
            if (children.remove(child) && children.isEmpty()) {
                container.removeContainerListener(this);
            }
        }

        @Override
        public void componentRemoved(ContainerEvent event) {
            if (event.getChild() instanceof JComponent child) {
                remove(Wrappers.innermost(child));
            }
        }
    }
}
