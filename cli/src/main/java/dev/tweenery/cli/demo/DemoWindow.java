package dev.tweenery.cli.demo;

import dev.tweenery.cli.window.CommandWindow;
import java.awt.EventQueue;
import java.util.concurrent.CompletableFuture;
import javax.swing.JFrame;

/** The gallery in a window, on the display's clock. */
public final class DemoWindow {
    private DemoWindow() {}

    /** Opens the window on a scene, and returns when it has been closed. */
    public static void show(Exhibit first) {
        CompletableFuture.completedFuture(first)
                .thenComposeAsync(DemoWindow::open, EventQueue::invokeLater)
                .join();
    }

    private static CompletableFuture<Void> open(Exhibit first) {
        Gallery.installTheme();
        JFrame window = new JFrame("Tweenery");
        CompletableFuture<Void> closed = CommandWindow.open(window, new Gallery(first));
        window.setMinimumSize(window.getPreferredSize());
        return closed;
    }
}
