package dev.tweenery.swing;

import java.awt.event.InputEvent;
import java.awt.event.MouseEvent;
import javax.swing.JFrame;

/** Mouse events that go through a window as a real pointer's do, 16 ms apart by their own stamps. */
abstract class GestureRig extends WindowRig {
    JFrame window;
    private long when = 1000;

    void down(int x, int y) {
        send(MouseEvent.MOUSE_PRESSED, x, y);
    }

    void dragTo(int x, int y) {
        send(MouseEvent.MOUSE_DRAGGED, x, y);
    }

    void up(int x, int y) {
        send(MouseEvent.MOUSE_RELEASED, x, y);
    }

    private void send(int id, int x, int y) {
        int held = id == MouseEvent.MOUSE_RELEASED ? 0 : InputEvent.BUTTON1_DOWN_MASK;
        int button = id == MouseEvent.MOUSE_DRAGGED ? MouseEvent.NOBUTTON : MouseEvent.BUTTON1;
        when += 16;
        ui(() -> window.dispatchEvent(new MouseEvent(window, id, when, held, x, y, 1, false, button)));
        step(0);
    }
}
