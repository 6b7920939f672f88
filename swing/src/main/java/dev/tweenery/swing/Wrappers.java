package dev.tweenery.swing;

import java.awt.Component;
import java.awt.Container;
import javax.swing.AbstractButton;
import javax.swing.JComponent;
import javax.swing.JToolBar;
import javax.swing.border.Border;
import org.jspecify.annotations.Nullable;

/** Puts {@link MotionPanel}s around components, and finds the way between the two. */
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

    /** The panel that a component is, or is the content of. */
    static @Nullable MotionPanel around(Component component) {
        return component instanceof MotionPanel panel ? panel : of(component);
    }

    /** Wraps a component for good. */
    static MotionPanel wrap(JComponent component) {
        MotionPanel known = around(component);
        if (known != null) {
            known.temporary = false;
            return known;
        }
        Replacement.check(component);
        return wrap(component, false);
    }

    /** Wraps a component where it is. A temporary panel lasts for as long as it has a {@link WrapperLease}. */
    static MotionPanel wrap(JComponent component, boolean temporary) {
        Runnable refocus = Focus.keep(component, !temporary);
        Focus.disarm(component);
        // A tool bar gives its buttons another border for as long as they are its own children.
        AbstractButton tool =
                component.getParent() instanceof JToolBar && component instanceof AbstractButton button ? button : null;
        Border border = component.getBorder();
        boolean rollover = tool != null && tool.isRolloverEnabled();
        MotionPanel panel = new MotionPanel(component, component.getParent() != null);
        panel.temporary = temporary;
        if (tool != null) {
            tool.setBorder(border);
            tool.setRolloverEnabled(rollover);
        }
        refocus.run();
        return panel;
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
            if (wrapper != null && wrapper.temporary) {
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
