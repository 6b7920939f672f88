package dev.tweenery.cli.react;

import dev.tweenery.cli.overlay.FrameOverlay;
import dev.tweenery.cli.overlay.Keys;
import dev.tweenery.inspector.Recording;
import dev.tweenery.react.ReactRoot;
import dev.tweenery.react.ScriptError;
import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.swing.ReactPanel;
import dev.tweenery.swing.SwingAnimator;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Font;
import java.awt.event.KeyEvent;
import java.awt.event.WindowAdapter;
import java.awt.event.WindowEvent;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.WindowConstants;
import org.jspecify.annotations.Nullable;

/** A window that shows a component, follows its files, and lays its errors over it. */
public final class Preview {
    private static final long LOOK_MILLIS = 100;
    private static final int MOST_ERRORS = 20;

    private final CountDownLatch closed = new CountDownLatch(1);
    private final Set<ScriptError> errors = new HashSet<>();
    private final Consumer<String> messages;
    private final JFrame window;
    private final ReactPanel panel;
    private final JTextArea errorText = new JTextArea();
    private final JScrollPane errorPane = new JScrollPane(errorText);

    private Preview(Path file, Dimension size, Consumer<String> messages, @Nullable Recording recording) {
        this.messages = messages;
        panel = new ReactPanel(
                ScriptSource.file(file),
                root -> root.onConsole((level, text) -> messages.accept(text)).onError(this::report));
        panel.setOpaque(true);
        panel.setBackground(Color.WHITE);
        panel.setPreferredSize(size);

        window = new JFrame(file.getFileName() + " - Tweenery");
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
        window.setGlassPane(errorSheet());
        Keys.bind(window, KeyEvent.VK_ESCAPE, window::dispose);
        Keys.bind(window, KeyEvent.VK_R, this::reload);
        window.pack();
        window.setLocationRelativeTo(null);
        panel.requestFocusInWindow();
        window.setVisible(true);
    }

    /**
     * Opens the window, and returns when it has closed.
     *
     * @param messages gets errors and console output
     */
    public static void show(Path file, Dimension size, Consumer<String> messages, @Nullable Recording recording)
            throws InterruptedException {
        FileWatch watch = new FileWatch();
        Preview preview = onEventThread(() -> new Preview(file, size, messages, recording));
        do {
            Set<Path> files = new HashSet<>(onEventThread(preview::files));
            files.add(file);
            if (watch.look(files)) {
                EventQueue.invokeLater(preview::reload);
            }
        } while (!preview.closed.await(LOOK_MILLIS, TimeUnit.MILLISECONDS));
    }

    private Set<Path> files() {
        return panel.root().map(root -> Set.copyOf(root.files())).orElse(Set.of());
    }

    private void reload() {
        errors.clear();
        errorText.setText("");
        window.getGlassPane().setVisible(false);
        panel.root().ifPresent(ReactRoot::reload);
    }

    private void report(ScriptError error) {
        if (errors.size() < MOST_ERRORS && errors.add(error)) {
            messages.accept(error.toString());
            errorText.append((errors.size() > 1 ? "\n\n" : "") + error);
            errorText.setCaretPosition(0);
            errorPane.setPreferredSize(new Dimension(0, Math.min(240, panel.getHeight() / 2)));
            window.getGlassPane().setVisible(true);
            errorPane.revalidate();
        }
    }

    /** It covers only the lower part, since a component often lives on after an error. */
    private JComponent errorSheet() {
        errorText.setEditable(false);
        errorText.setLineWrap(true);
        errorText.setWrapStyleWord(true);
        errorText.setFont(new Font(Font.MONOSPACED, Font.PLAIN, 13));
        errorText.setBackground(new Color(0x641723));
        errorText.setForeground(Color.WHITE);
        errorText.setBorder(BorderFactory.createEmptyBorder(12, 12, 12, 12));
        errorPane.setBorder(null);
        JPanel sheet = new JPanel(new BorderLayout());
        sheet.setOpaque(false);
        sheet.add(errorPane, BorderLayout.SOUTH);
        return sheet;
    }

    private static <T> T onEventThread(Supplier<T> task) {
        return CompletableFuture.supplyAsync(task, EventQueue::invokeLater).join();
    }
}
