package dev.tweenery.swing;

import java.awt.Rectangle;
import javax.swing.JComponent;

/** Lies over other components, unknown to the mouse, the focus and screen readers. It cuts no hole in a heavyweight. */
class PaintOnly extends JComponent {
    PaintOnly() {
        setFocusable(false);
        setMixingCutoutShape(new Rectangle());
    }

    @Override
    public final boolean contains(int x, int y) {
        return false;
    }
}
