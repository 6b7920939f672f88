package dev.tweenery.swing;

import java.awt.Container;
import java.awt.EventQueue;
import java.awt.Graphics;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;

/**
 * Paints a {@link MotionPanel} after its siblings. Their order of painting is also their order in the layout, so this
 * lies over their parent.
 */
final class RaisedPainter extends PaintOnly {
    private final JComponent panel;
    private boolean painting;
    private boolean lowered;

    RaisedPainter(JComponent panel) {
        this.panel = panel;
        setSize(1 << 28, 1 << 28);
    }

    /** Whether the panel should leave its own turn to paint unused. */
    boolean paintsInstead() {
        return getParent() != null && !painting;
    }

    void attach() {
        layOver(panel.getParent());
    }

    /** Follows the panel into or out of a window, once no ancestor is going through its children. */
    void follow() {
        EventQueue.invokeLater(() -> layOver(lowered || !panel.isDisplayable() ? null : panel.getParent()));
    }

    void lower() {
        lowered = true;
        detach();
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        if (!panel.isShowing()) {
            return;
        }
        Point corner = SwingUtilities.convertPoint(panel, 0, 0, this);
        Graphics own = graphics.create();
        List<JComponent> buffered = new ArrayList<>();
        unbuffer(panel, buffered);
        painting = true;
        try {
            own.translate(corner.x, corner.y);
            Rectangle seen = panel.getVisibleRect();
            own.clipRect(seen.x, seen.y, seen.width, seen.height);
            panel.paint(own);
        } finally {
            painting = false;
            buffered.forEach(part -> part.setDoubleBuffered(true));
            own.dispose();
        }
    }

    /** Out of its turn, a component does not know that Swing's one back buffer is in use, and would paint through it. */
    private static void unbuffer(Container container, List<JComponent> buffered) {
        if (container instanceof JComponent part && part.isDoubleBuffered()) {
            part.setDoubleBuffered(false);
            buffered.add(part);
        }
        for (int i = 0; i < container.getComponentCount(); i++) {
            if (container.getComponent(i) instanceof Container child) {
                unbuffer(child, buffered);
            }
        }
    }
}
