package dev.tweenery.swing;

import dev.tweenery.engine.Engine;
import dev.tweenery.host.HostAnimator;
import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Window;
import java.awt.event.HierarchyEvent;
import java.awt.event.HierarchyListener;
import javax.swing.CellRendererPane;

/**
 * Tells a component's scope where the component is. It is kept among the component's own listeners, so there is no
 * global map, and a component that is out of its window is held by nothing of the engine's.
 */
final class ComponentScope implements HierarchyListener {
    static final Engine ENGINE = new Engine(
            EventQueue::isDispatchThread,
            EventQueue::invokeLater,
            target -> target instanceof Component component
                    ? animatorOf(component).scope()
                    : null);

    private final Component component;
    private HostAnimator animator = new HostAnimator(ENGINE.newScope());

    private ComponentScope(Component component) {
        this.component = component;
        component.addHierarchyListener(this);
        update();
    }

    static HostAnimator animatorOf(Component component) {
        if (component instanceof Window window) {
            return WindowClock.on(window).animator();
        }
        for (HierarchyListener listener : component.getHierarchyListeners()) {
            if (listener instanceof ComponentScope known) {
                return known.openAnimator();
            }
        }
        return new ComponentScope(component).animator;
    }

    @Override
    public void hierarchyChanged(HierarchyEvent event) {
        SwingAnimator.onEventThread(this::update);
    }

    private HostAnimator openAnimator() {
        if (animator.scope().isClosed()) {
            animator.scope().place(null, false);
            animator = new HostAnimator(ENGINE.newScope());
            update();
        }
        return animator;
    }

    private void update() {
        Component top = component;
        boolean visible = true;
        // A cell renderer is drawn by hand, wherever it is put to be drawn.
        while (!(top instanceof Window || top instanceof CellRendererPane) && top.getParent() != null) {
            visible &= top.isVisible();
            top = top.getParent();
        }
        WindowClock window = top instanceof Window whole ? WindowClock.on(whole) : WindowClock.existing(top);
        animator.scope().place(window == null ? null : window.clock(), visible);
    }
}
