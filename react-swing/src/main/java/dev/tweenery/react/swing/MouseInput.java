package dev.tweenery.react.swing;

import dev.tweenery.react.ReactRoot;
import dev.tweenery.swing.pointer.PointerClock;
import java.awt.Component;
import java.awt.event.MouseAdapter;
import java.awt.event.MouseEvent;

/** Hands a component's mouse to a root: the first button as a finger, the right button, and the wheel. */
final class MouseInput extends MouseAdapter {
    private final Component component;
    private final ReactRoot root;
    private final WheelInput wheel;
    private PointerClock clock = new PointerClock();
    private boolean down;

    MouseInput(Component component, ReactRoot root) {
        this.component = component;
        this.root = root;
        component.addMouseListener(this);
        component.addMouseMotionListener(this);
        wheel = new WheelInput(component, root);
    }

    void detach() {
        component.removeMouseListener(this);
        component.removeMouseMotionListener(this);
        wheel.detach();
    }

    @Override
    public void mousePressed(MouseEvent event) {
        if (!component.isEnabled()) {
            return;
        }
        // On macOS, Control with the first button is the right one.
        boolean right = event.getButton() == MouseEvent.BUTTON3 || event.isPopupTrigger();
        if (right && !down && root.contextMenu(event.getX(), event.getY())) {
            event.consume();
        } else if (event.getButton() == MouseEvent.BUTTON1) {
            // A dialog that opens under a pressed button keeps the release to itself.
            cancelTouch();
            down = true;
            clock = new PointerClock();
            root.pointerDown(event.getX(), event.getY(), clock.nanos(event));
        }
    }

    @Override
    public void mouseDragged(MouseEvent event) {
        if (down) {
            root.pointerMove(event.getX(), event.getY(), clock.nanos(event));
        }
    }

    @Override
    public void mouseReleased(MouseEvent event) {
        if (down && event.getButton() == MouseEvent.BUTTON1) {
            down = false;
            root.pointerUp(event.getX(), event.getY(), clock.nanos(event));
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

    private void cancelTouch() {
        if (down) {
            down = false;
            root.pointerCancel();
        }
    }
}
