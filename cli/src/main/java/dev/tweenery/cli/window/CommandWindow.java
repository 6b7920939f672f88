package dev.tweenery.cli.window;

import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.concurrent.CompletableFuture;
import javax.swing.JComponent;
import javax.swing.JFrame;

/** What the command's windows have in common: F shows frame times, S slows them down, and Escape closes them. */
public final class CommandWindow {
    private CommandWindow() {}

    /** Shows some content, with the keyboard, in the middle of the screen. The future completes when it has closed. */
    public static CompletableFuture<Void> open(JFrame window, JComponent content) {
        CompletableFuture<Void> closed = new CompletableFuture<>();
        window.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                closed.complete(null);
            }
        });
        window.add(content);
        FrameOverlay.install(window);
        Keys.bind(window, KeyEvent.VK_ESCAPE, window::dispose);
        window.pack();
        window.setLocationRelativeTo(null);
        content.setFocusable(true); // Otherwise its first button starts with the focus ring.
        content.requestFocusInWindow();
        window.setVisible(true);
        return closed;
    }
}
