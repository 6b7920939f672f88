package dev.tweenery.cli.demo;

import dev.tweenery.cli.overlay.FrameOverlay;
import dev.tweenery.cli.overlay.Keys;
import java.awt.EventQueue;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.util.concurrent.CompletableFuture;
import javax.swing.JFrame;

/** The gallery in a window, on the display's clock. */
public final class DemoWindow {
    private DemoWindow() {}

    /** Opens the window on a scene, and returns when it has been closed. */
    public static void show(Exhibit first) {
        CompletableFuture<Void> closed = new CompletableFuture<>();
        CompletableFuture.runAsync(() -> open(first, closed), EventQueue::invokeLater)
                .join();
        closed.join();
    }

    private static void open(Exhibit first, CompletableFuture<Void> closed) {
        Gallery.installTheme();
        JFrame window = new JFrame("Tweenery");
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                closed.complete(null);
            }
        });
        Gallery gallery = new Gallery(first);
        gallery.setFocusable(true); // Otherwise the first tab starts with the focus ring.
        Keys.bind(window, KeyEvent.VK_ESCAPE, window::dispose);
        window.setDefaultCloseOperation(JFrame.DISPOSE_ON_CLOSE);
        window.setContentPane(gallery);
        FrameOverlay.install(window);
        window.pack();
        gallery.requestFocusInWindow();
        window.setMinimumSize(window.getSize());
        window.setLocationRelativeTo(null);
        window.setVisible(true);
    }
}
