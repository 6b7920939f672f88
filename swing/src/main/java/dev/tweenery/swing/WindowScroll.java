package dev.tweenery.swing;

import dev.tweenery.frame.Subscription;
import dev.tweenery.motion.Motion;
import java.awt.Component;
import java.awt.Container;
import java.awt.Window;
import java.awt.event.ContainerEvent;
import java.awt.event.ContainerListener;
import java.util.IdentityHashMap;
import javax.swing.CellRendererPane;
import javax.swing.JScrollPane;

/** Smooths scroll panes as they come into a window, and lets go of them as they leave it. */
final class WindowScroll implements ContainerListener, Subscription {
    private final IdentityHashMap<JScrollPane, Subscription> smoothed = new IdentityHashMap<>();
    private final Window window;
    private final Motion motion;
    private boolean closed;

    private WindowScroll(Window window, Motion motion) {
        this.window = window;
        this.motion = motion;
    }

    static Subscription install(Window window, Motion motion) {
        for (ContainerListener listener : window.getContainerListeners()) {
            if (listener instanceof WindowScroll earlier) {
                earlier.close();
            }
        }
        WindowScroll scroll = new WindowScroll(window, motion);
        scroll.watch(window, true);
        return scroll;
    }

    @Override
    public void componentAdded(ContainerEvent event) {
        SwingAnimator.onEventThread(() -> watch(event.getChild(), !closed));
    }

    @Override
    public void componentRemoved(ContainerEvent event) {
        SwingAnimator.onEventThread(() -> watch(event.getChild(), false));
    }

    @Override
    public void close() {
        closed = true;
        watch(window, false);
    }

    private void watch(Component part, boolean on) {
        if (!(part instanceof Container parent) || part instanceof CellRendererPane) {
            return;
        }
        parent.removeContainerListener(this);
        if (on) {
            parent.addContainerListener(this);
        }
        if (part instanceof JScrollPane pane) {
            if (on && pane.isWheelScrollingEnabled()) {
                smoothed.put(pane, SmoothScroll.install(pane, motion));
            } else if (!on && smoothed.containsKey(pane)) {
                smoothed.remove(pane).close();
            }
        }
        for (Component child : parent.getComponents()) {
            watch(child, on);
        }
    }
}
