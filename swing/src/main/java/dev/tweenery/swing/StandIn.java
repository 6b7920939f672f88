package dev.tweenery.swing;

import java.awt.Component;
import java.awt.Dimension;
import javax.swing.JComponent;

/** A component that asks of a layout what another would. */
class StandIn extends JComponent {
    private final Component original;

    StandIn(Component original) {
        this.original = original;
    }

    @Override
    public Dimension getPreferredSize() {
        return isPreferredSizeSet() ? super.getPreferredSize() : original.getPreferredSize();
    }

    @Override
    public Dimension getMinimumSize() {
        return isMinimumSizeSet() ? super.getMinimumSize() : original.getMinimumSize();
    }

    @Override
    public Dimension getMaximumSize() {
        return isMaximumSizeSet() ? super.getMaximumSize() : original.getMaximumSize();
    }

    @Override
    public float getAlignmentX() {
        return original.getAlignmentX();
    }

    @Override
    public float getAlignmentY() {
        return original.getAlignmentY();
    }

    @Override
    public void setAlignmentX(float alignment) {
        if (original instanceof JComponent component) {
            component.setAlignmentX(alignment);
        }
    }

    @Override
    public void setAlignmentY(float alignment) {
        if (original instanceof JComponent component) {
            component.setAlignmentY(alignment);
        }
    }

    @Override
    public int getBaseline(int width, int height) {
        return original.getBaseline(width, height);
    }

    @Override
    public BaselineResizeBehavior getBaselineResizeBehavior() {
        return original.getBaselineResizeBehavior();
    }
}
