package dev.tweenery.swing;

import java.awt.Component;
import java.awt.LayoutManager;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/**
 * A {@code JPanel} for children that move. It tells Swing that they may overlap, so one that repaints never covers a
 * sibling above it, and it can remove a child that is inside a {@link MotionPanel}.
 */
public class OverlapPanel extends JPanel {
    /** Creates a panel with a {@code FlowLayout}. */
    public OverlapPanel() {}

    /** Creates a panel with a layout manager, or with none. */
    public OverlapPanel(@Nullable LayoutManager layout) {
        super(layout);
    }

    @Override
    public final boolean isOptimizedDrawingEnabled() {
        return false;
    }

    /** Removes a child, even while an entrance, an exit or a collapse has it inside a {@link MotionPanel}. */
    @Override
    public void remove(Component child) {
        Wrappers.remove(this, child);
    }
}
