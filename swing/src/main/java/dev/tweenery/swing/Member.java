package dev.tweenery.swing;

import java.awt.Component;
import java.awt.Window;
import java.awt.event.HierarchyEvent;
import java.awt.event.HierarchyListener;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Ties a component to its host, and tells the host where the component is. It is kept among the component's own
 * listeners, so there is no global map, and the host does not hold it.
 */
final class Member implements HierarchyListener {
    private final Component component;
    private final Host host;
    private @Nullable Stage stage;

    private Member(Component component, Host host) {
        this.component = component;
        this.host = host;
        component.addHierarchyListener(this);
        update();
    }

    /** The component's own host, or else that of the nearest ancestor, or else a new one for the whole tree. */
    static Host hostOf(Component component) {
        Component holder = component;
        Host host = existingHost(holder);
        while (host == null && !(holder instanceof Window) && holder.getParent() != null) {
            holder = holder.getParent();
            host = existingHost(holder);
        }
        if (host == null) {
            host = new Member(holder, new Host(holder)).host;
        }
        return holder.equals(component) ? host : new Member(component, host).host;
    }

    /** The host that this very component has been given, unless its animator has been closed. */
    static @Nullable Host existingHost(Component component) {
        for (HierarchyListener listener : component.getHierarchyListeners()) {
            if (listener instanceof Member member) {
                if (!member.host.animator.scheduler().isClosed()) {
                    return member.host;
                }
                component.removeHierarchyListener(member);
                member.move(null);
            }
        }
        return null;
    }

    @Override
    public void hierarchyChanged(HierarchyEvent event) {
        SwingAnimator.onEventThread(this::update);
    }

    private void update() {
        move(Stage.around(component));
    }

    private void move(@Nullable Stage to) {
        Stage from = stage;
        if (!Objects.equals(from, to)) {
            stage = to;
            host.componentMoved(from, to);
        }
    }
}
