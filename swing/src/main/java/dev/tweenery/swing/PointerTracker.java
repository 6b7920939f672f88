package dev.tweenery.swing;

import java.awt.Component;
import java.awt.EventQueue;
import java.awt.Point;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import javax.swing.JComponent;
import javax.swing.SwingUtilities;
import org.jspecify.annotations.Nullable;

/**
 * Knows where the pointer is over a scaled or rotated panel, for as long as an event is being dispatched or a button is
 * held. The panel slides its content to match, and AWT then does the rest by itself: targets, entering and leaving,
 * cursors, tool tips and drops. No event is copied or redirected.
 */
final class PointerTracker extends MouseAdapter {
    private final JComponent panel;
    private final JComponent holder;
    private final Projection projection;

    /** In the panel's parent, because the panel's own origin changes as it grows. */
    private @Nullable Point position;

    /** The component that the event is going to, which is listened to in case the event is a press. */
    private @Nullable Component target;

    private boolean held;
    private boolean forgetting;

    PointerTracker(JComponent panel, JComponent holder, Projection projection) {
        this.panel = panel;
        this.holder = holder;
        this.projection = projection;
    }

    /** In the panel's coordinates, given where the panel is. */
    @Nullable
    Point position(Point panelOrigin) {
        return position == null ? null : new Point(position.x - panelOrigin.x, position.y - panelOrigin.y);
    }

    void probed(int x, int y, boolean hit) {
        if (hit || held) {
            moveTo(x, y);
        }
        if (hit && !held) {
            listenTo(targetAt(x, y));
        }
    }

    @Override
    public void mousePressed(MouseEvent event) {
        held = true;
    }

    /** AWT does not ask the panel about a drag that has left its parent, so there the content follows one event late. */
    @Override
    public void mouseDragged(MouseEvent event) {
        // From the screen, since a toolkit listener that has asked what lies there may have slid the content.
        Point at = event.getLocationOnScreen();
        SwingUtilities.convertPointFromScreen(at, panel);
        moveTo(at.x, at.y);
        panel.repaint(); // While the content is slid aside, Swing may drop its repaints.
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        letGo();
    }

    /** A popup menu can swallow the release. */
    @Override
    public void mouseMoved(MouseEvent event) {
        letGo();
    }

    void letGo() {
        if (held) {
            held = false;
            forgetSoon();
            panel.repaint();
        }
    }

    /** Only a component that listens already will do, since a listener on any other would change who gets events. */
    private @Nullable Component targetAt(int x, int y) {
        Component part = SwingUtilities.getDeepestComponentAt(holder, x - holder.getX(), y - holder.getY());
        for (; part != null && !part.equals(holder); part = part.getParent()) {
            if (part.getMouseListeners().length + part.getMouseMotionListeners().length > 0) {
                return part;
            }
        }
        return null;
    }

    private void listenTo(@Nullable Component next) {
        if (target != null) {
            target.removeMouseListener(this);
            target.removeMouseMotionListener(this);
        }
        target = next;
        if (next != null) {
            next.addMouseListener(this);
            next.addMouseMotionListener(this);
        }
    }

    private void moveTo(int x, int y) {
        position = new Point(x + panel.getX(), y + panel.getY());
        projection.placeHolder();
        forgetSoon();
    }

    private void forgetSoon() {
        if (!forgetting) {
            forgetting = true;
            EventQueue.invokeLater(() -> {
                forgetting = false;
                if (!held) {
                    listenTo(null);
                    position = null;
                    projection.placeHolder();
                }
            });
        }
    }
}
