package dev.tweenery.swing;

import java.awt.IllegalComponentStateException;
import java.awt.Window;

/** Lays a fade over a window's own opacity. */
final class WindowOpacity {
    private final Window window;
    private float own;
    private float written = Float.NaN;

    WindowOpacity(Window window) {
        this.window = window;
    }

    /** Shows a share of the window's own opacity, and says whether the window allows that. */
    boolean show(double share) {
        if (window.getOpacity() != written) {
            own = window.getOpacity();
        }
        try {
            float next = (float) (own * share);
            if (next == 1 && share == 1) {
                // Full opacity is never refused, so it would say nothing about translucency.
                window.setOpacity(Math.nextDown(1f));
            }
            window.setOpacity(next);
            return true;
        } catch (UnsupportedOperationException | IllegalComponentStateException refused) {
            return false;
        } finally {
            written = window.getOpacity();
        }
    }
}
