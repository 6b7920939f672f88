package dev.tweenery.cli.overlay;

import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.KeyStroke;

/** The keys of the command's windows. */
public final class Keys {
    private Keys() {}

    /** Has a key with no modifier run an action, wherever the focus is in the window. */
    public static void bind(JFrame window, int key, Runnable action) {
        window.getRootPane()
                .registerKeyboardAction(
                        event -> action.run(), KeyStroke.getKeyStroke(key, 0), JComponent.WHEN_IN_FOCUSED_WINDOW);
    }
}
