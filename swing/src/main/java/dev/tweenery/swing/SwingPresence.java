package dev.tweenery.swing;

import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;
import dev.tweenery.transition.Look;
import dev.tweenery.transition.Presence;
import java.awt.Component;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import javax.swing.JComponent;

/**
 * Adds children to a container and removes them, with an entrance and an exit. A child that is leaving keeps its place
 * until its exit has played, lets the mouse through, and can come back half-way. Effects come on top of whatever else
 * is set on the child.
 */
public final class SwingPresence {
    private final JComponent container;
    private final Presence<MotionPanel> presence;
    private final Map<MotionPanel, Look> looks = new HashMap<>();

    /** Creates a presence for a container, which may have children already. */
    public SwingPresence(JComponent container) {
        this.container = Objects.requireNonNull(container, "container");
        presence = new Presence<>(initial -> SwingAnimator.of(container).value(initial), new View());
    }

    /**
     * Brings a child in from an effect, or turns it back if it is leaving. A child that is not in the container is
     * added at the end; to give it an index or constraints, add it yourself just before.
     */
    public void enter(MotionPanel child, Effect from, Motion motion) {
        forgetDeparted();
        presence.enter(child, from, motion);
        refresh(child);
    }

    /** Sends a child out to an effect, and then removes it. One that is leaving or elsewhere is left alone. */
    public void exit(MotionPanel child, Effect to, Motion motion) {
        forgetDeparted();
        if (container.equals(child.getParent())) {
            presence.adopt(child);
            presence.exit(child, to, motion);
            refresh(child);
        }
    }

    /** Makes one child the only panel: it enters while all the other {@link MotionPanel}s exit. */
    public void switchTo(MotionPanel child, Effect from, Effect othersTo, Motion motion) {
        Objects.requireNonNull(othersTo, "othersTo");
        enter(child, from, motion);
        for (Component other : container.getComponents()) {
            if (other instanceof MotionPanel panel && !panel.equals(child)) {
                exit(panel, othersTo, motion);
            }
        }
    }

    /** Whether a child is playing its exit. */
    public boolean isLeaving(MotionPanel child) {
        return presence.isLeaving(child);
    }

    private void refresh(MotionPanel child) {
        Look look = looks.get(child);
        if (look != null) {
            child.present(look, presence.isLeaving(child));
        }
    }

    /** The application may take children out by itself. */
    private void forgetDeparted() {
        SwingAnimator.checkThread();
        for (MotionPanel child : presence.children()) {
            if (!container.equals(child.getParent())) {
                presence.remove(child);
            }
        }
    }

    private final class View implements Presence.Host<MotionPanel> {
        @Override
        public void add(MotionPanel child) {
            if (!container.equals(child.getParent())) {
                container.add(child);
            }
            container.revalidate();
        }

        @Override
        public void show(MotionPanel child, Look look) {
            if (container.equals(child.getParent())) {
                looks.put(child, look);
                refresh(child);
            } else {
                presence.remove(child);
            }
        }

        @Override
        public void remove(MotionPanel child) {
            if (container.equals(child.getParent())) {
                container.repaint(child.getBounds());
                container.remove(child);
                container.revalidate();
            }
            child.withdraw(looks.remove(child));
        }
    }
}
