package dev.tweenery.cli.window;

import java.awt.event.ActionListener;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.KeyStroke;
import javax.swing.text.JTextComponent;

/** The keys of the command's windows. */
public final class Keys {
    private Keys() {}

    /** Has a key with no modifier run an action, wherever the focus is in the window, unless it types a letter. */
    public static void bind(JFrame window, int key, Runnable action) {
        ActionListener unlessTyping = event -> {
            boolean typing = window.getFocusOwner() instanceof JTextComponent text && text.isEditable();
            if (!(typing && Character.isLetter(key))) {
                action.run();
            }
        };
        // On the root pane, it would hide the keys of an open menu, which Swing keeps there.
        window.getLayeredPane()
                .registerKeyboardAction(
                        unlessTyping, KeyStroke.getKeyStroke(key, 0), JComponent.WHEN_IN_FOCUSED_WINDOW);
    }
}
