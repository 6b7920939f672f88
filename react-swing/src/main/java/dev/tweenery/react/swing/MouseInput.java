package dev.tweenery.react.swing;

import dev.tweenery.react.ReactRoot;
import java.awt.Component;
import java.awt.Container;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;
import java.awt.event.MouseWheelEvent;
import javax.swing.JScrollPane;
import javax.swing.SwingUtilities;

/** Hands a component's mouse to a root: the first button as a finger, and the wheel. */
final class MouseInput extends MouseAdapter {
    private static final double POINTS_PER_LINE = 16;

    private final Component component;
    private final ReactRoot root;
    private boolean down;

    MouseInput(Component component, ReactRoot root) {
        this.component = component;
        this.root = root;
        component.addMouseListener(this);
        component.addMouseMotionListener(this);
        component.addMouseWheelListener(this);
    }

    void detach() {
        component.removeMouseListener(this);
        component.removeMouseMotionListener(this);
        component.removeMouseWheelListener(this);
    }

    @Override
    public void mousePressed(MouseEvent event) {
        if (event.getButton() == MouseEvent.BUTTON1 && component.isEnabled()) {
            // A dialog that opens under a pressed button keeps the release to itself.
            cancelTouch();
            down = true;
            root.pointerDown(event.getX(), event.getY());
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (down) {
            root.pointerMove(event.getX(), event.getY());
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (down && event.getButton() == MouseEvent.BUTTON1) {
            down = false;
            root.pointerUp(event.getX(), event.getY());
        }
    }

    @Override
    public void mouseMoved(MouseEvent event) {
        cancelTouch();
        if (component.isEnabled()) {
            root.pointerMove(event.getX(), event.getY());
        }
    }

    @Override
    public void mouseExited(MouseEvent event) {
        if (!down) {
            root.pointerCancel();
        }
    }

    @Override
    public void mouseWheelMoved(MouseWheelEvent event) {
        double unit = event.getScrollType() == MouseWheelEvent.WHEEL_BLOCK_SCROLL
                ? component.getHeight()
                : event.getScrollAmount() * POINTS_PER_LINE;
        double distance = event.getPreciseWheelRotation() * unit;
        boolean sideways = event.isShiftDown();
        if (component.isEnabled()
                && root.wheel(event.getX(), event.getY(), sideways ? distance : 0, sideways ? 0 : distance)) {
            return;
        }
        // AWT passes the wheel up only from a component that does not listen to it.
        Container pane = SwingUtilities.getAncestorOfClass(JScrollPane.class, component);
        if (pane != null) {
            pane.dispatchEvent(SwingUtilities.convertMouseEvent(component, event, pane));
        }
    }

    private void cancelTouch() {
        if (down) {
            down = false;
            root.pointerCancel();
        }
    }
}
