package dev.tweenery.swing;

import java.awt.Component;
import java.awt.Container;
import javax.swing.JComponent;
import org.jspecify.annotations.Nullable;

/** Finds the way between a component and the {@link MotionPanel}s around it. */
final class Wrappers {
    private Wrappers() {}

    /** The panel whose content a component is. */
    static @Nullable MotionPanel of(Component content) {
        Container holder = content.getParent();
        return holder != null
                        && holder.getParent() instanceof MotionPanel panel
                        && panel.getContent().equals(content)
                ? panel
                : null;
    }

    /** What stands for a component in its container. */
    static JComponent outermost(JComponent component) {
        MotionPanel panel = of(component);
        return panel == null ? component : outermost(panel);
    }

    /** Removes whatever stands for a component in a container, and frees the component of a temporary wrapper. */
    static void remove(Container container, Component child) {
        int index = container.getComponentZOrder(child instanceof JComponent inner ? outermost(inner) : child);
        if (index >= 0) {
            container.remove(index);
            MotionPanel wrapper = of(child);
            if (wrapper != null && wrapper.lent) {
                child.getParent().remove(child);
            }
        }
    }

    /** What a component stands for. */
    static JComponent innermost(JComponent component) {
        return component instanceof MotionPanel panel && panel.equals(of(panel.getContent()))
                ? innermost(panel.getContent())
                : component;
    }
}
