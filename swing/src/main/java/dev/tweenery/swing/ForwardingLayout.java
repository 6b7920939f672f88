package dev.tweenery.swing;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.LayoutManager;
import java.awt.LayoutManager2;
import org.jspecify.annotations.Nullable;

/** Passes each call on to another layout manager, and answers as a container would if that is of the older kind. */
abstract class ForwardingLayout implements LayoutManager2 {
    final LayoutManager layout;

    ForwardingLayout(LayoutManager layout) {
        this.layout = layout;
    }

    @Override
    public void addLayoutComponent(Component child, @Nullable Object constraints) {
        if (layout instanceof LayoutManager2 full) {
            full.addLayoutComponent(child, constraints);
        } else if (constraints instanceof String name) {
            layout.addLayoutComponent(name, child);
        }
    }

    @Override
    public void addLayoutComponent(String name, Component child) {
        layout.addLayoutComponent(name, child);
    }

    @Override
    public void removeLayoutComponent(Component child) {
        layout.removeLayoutComponent(child);
    }

    @Override
    public Dimension preferredLayoutSize(Container parent) {
        return layout.preferredLayoutSize(parent);
    }

    @Override
    public Dimension minimumLayoutSize(Container parent) {
        return layout.minimumLayoutSize(parent);
    }

    @Override
    public Dimension maximumLayoutSize(Container parent) {
        return layout instanceof LayoutManager2 full
                ? full.maximumLayoutSize(parent)
                : new Dimension(Short.MAX_VALUE, Short.MAX_VALUE);
    }

    @Override
    public float getLayoutAlignmentX(Container parent) {
        return layout instanceof LayoutManager2 full ? full.getLayoutAlignmentX(parent) : Component.CENTER_ALIGNMENT;
    }

    @Override
    public float getLayoutAlignmentY(Container parent) {
        return layout instanceof LayoutManager2 full ? full.getLayoutAlignmentY(parent) : Component.CENTER_ALIGNMENT;
    }

    @Override
    public void invalidateLayout(Container parent) {
        if (layout instanceof LayoutManager2 full) {
            full.invalidateLayout(parent);
        }
    }
}
