package dev.tweenery.cli.lottie;

import dev.tweenery.cli.overlay.FrameOverlay;
import dev.tweenery.cli.overlay.Keys;
import dev.tweenery.cli.react.FileWatch;
import dev.tweenery.inspector.Recording;
import dev.tweenery.lottie.LottiePlayer;
import dev.tweenery.lottie.LottieRenderer;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.vector.swing.DrawingView;
import dev.tweenery.vector.swing.SwingLottieHost;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** A window that loops a Lottie file, and follows it as it is saved. */
public final class LottiePreview {
    private static final long LOOK_MILLIS = 100;

    private final CountDownLatch closed = new CountDownLatch(1);
    private final JPanel panel = new JPanel(new BorderLayout());
    private @Nullable LottiePlayer player;

    private LottiePreview(Path file, Dimension size, @Nullable Recording recording) {
        panel.setBackground(Color.WHITE);
        panel.setPreferredSize(size);
        JFrame window = new JFrame(file.getFileName() + " - Tweenery");
        window.setDefaultCloseOperation(WindowConstants.DISPOSE_ON_CLOSE);
        window.addWindowListener(new WindowAdapter() {
            @Override
            public void windowClosed(WindowEvent event) {
                closed.countDown();
            }
        });
        window.add(panel);
        FrameOverlay.install(window);
        if (recording != null) {
            recording.add(SwingAnimator.of(panel));
        }
        Keys.bind(window, KeyEvent.VK_ESCAPE, window::dispose);
        Keys.bind(window, KeyEvent.VK_R, this::restart);
        window.pack();
        window.setLocationRelativeTo(null);
        panel.setFocusable(true);
        panel.requestFocusInWindow();
        window.setVisible(true);
    }

    /**
     * Opens the window, and returns when it has closed. A save that damages the file leaves the last good one playing.
     *
     * @param messages gets faults and warnings
     * @return false, with no window, if the file is damaged from the start
     */
    public static boolean show(Path file, Dimension size, Consumer<String> messages, @Nullable Recording recording)
            throws IOException, InterruptedException {
        FileWatch watch = new FileWatch();
        LottieRenderer first = LottieInput.load(file, messages);
        if (first == null) {
            return false;
        }
        LottiePreview preview = CompletableFuture.supplyAsync(
                        () -> new LottiePreview(file, size, recording), EventQueue::invokeLater)
                .join();
        preview.play(first, messages);
        while (!preview.closed.await(LOOK_MILLIS, TimeUnit.MILLISECONDS)) {
            try {
                LottieRenderer saved = watch.look(Set.of(file)) ? LottieInput.load(file, messages) : null;
                if (saved != null) {
                    preview.play(saved, messages);
                }
            } catch (IOException failure) {
                messages.accept(file + ": cannot be read: " + failure);
            }
        }
        return true;
    }

    private void play(LottieRenderer loaded, Consumer<String> messages) {
        EventQueue.invokeLater(() -> {
            if (player != null) {
                player.stop();
            }
            // What the player says before it is shown was said when the file was loaded.
            player = null;
            player = new LottiePlayer(
                    loaded.lottie(), SwingLottieHost.INSTANCE, () -> SwingAnimator.of(panel), warning -> {
                        if (player != null) {
                            messages.accept(warning);
                        }
                    });
            panel.removeAll();
            panel.add(new DrawingView(player));
            panel.revalidate();
            restart();
        });
    }

    private void restart() {
        if (player != null) {
            player.loop();
        }
    }
}
