package dev.tweenery.swing;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Insets;
import java.awt.LayoutManager;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.List;
import javax.swing.JComponent;

/**
 * Finds out whether a layout manager would give a child's place to a component that it has not been told of. It passes
 * for the child's parent, so that neither the real parent nor what the layout remembers is touched.
 */
final class LayoutTrial extends JComponent {
    /** Room to spare, without which weights and alignments make no difference. */
    private static final int SLACK = 100;

    private final Container parent;
    private final Component[] children;

    private LayoutTrial(Container parent) {
        this.parent = parent;
        children = parent.getComponents();
        setComponentOrientation(parent.getComponentOrientation());
    }

    static boolean givesSamePlace(LayoutManager layout, JComponent child) {
        Container parent = child.getParent();
        Component[] real = parent.getComponents();
        List<Rectangle> before = slotsOf(real);
        boolean visible = child.isVisible();
        try {
            child.setVisible(true);
            Dimension wanted = layout.preferredLayoutSize(parent);
            LayoutTrial trial = new LayoutTrial(parent);
            trial.setSize(
                    parent.getWidth() > 0 ? parent.getWidth() : wanted.width + SLACK,
                    parent.getHeight() > 0 ? parent.getHeight() : wanted.height + SLACK);
            List<Rectangle> own = trial.layOut(layout);
            StandIn stranger = new StandIn(child);
            // A layout may leave the size to the child. One that passes the stranger by leaves it out of place.
            stranger.setBounds(Short.MIN_VALUE, Short.MIN_VALUE, child.getWidth(), child.getHeight());
            trial.children[parent.getComponentZOrder(child)] = stranger;
            return trial.layOut(layout).equals(own);
        } catch (RuntimeException unknownChildOrParent) {
            return false;
        } finally {
            child.setVisible(visible);
            for (int i = 0; i < real.length; i++) {
                real[i].setBounds(before.get(i));
            }
        }
    }

    private List<Rectangle> layOut(LayoutManager layout) {
        layout.layoutContainer(this);
        return slotsOf(children);
    }

    private static List<Rectangle> slotsOf(Component[] components) {
        return Arrays.stream(components).map(Slots::of).toList();
    }

    @Override
    public int getComponentCount() {
        return children.length;
    }

    @Override
    public Component getComponent(int index) {
        return children[index];
    }

    @Override
    public Component[] getComponents() {
        return children.clone();
    }

    @Override
    public Insets getInsets() {
        return parent.getInsets();
    }
}
