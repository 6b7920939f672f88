package dev.tweenery.cli.preview;

import dev.tweenery.cli.input.LottieInput;
import dev.tweenery.cli.output.RecordingFile;
import dev.tweenery.cli.window.CommandWindow;
import dev.tweenery.cli.window.Keys;
import dev.tweenery.swing.SwingAnimator;
import java.awt.BorderLayout;
import java.awt.Color;
import java.awt.Dimension;
import java.awt.EventQueue;
import java.awt.Font;
import java.awt.event.KeyEvent;
import java.io.IOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JFrame;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import org.jspecify.annotations.Nullable;

/** A window that shows a component or a Lottie file, follows its files, and lays its errors over it. */
public final class Preview {
    private static final long LOOK_MILLIS = 100;
    private static final int MOST_ERRORS = 20;

    private final Set<String> errors = new HashSet<>();
    private final JTextArea errorText = new JTextArea();
    private final JScrollPane errorPane = new JScrollPane(errorText);
    private final Consumer<String> messages;
    private final JFrame window;
    private final Content content;
    private final CompletableFuture<Void> closed;

    private Preview(Path file, Dimension size, Consumer<String> messages, @Nullable RecordingFile recording) {
        this.messages = messages;
        window = new JFrame(file.getFileName() + " - Tweenery");
        window.setGlassPane(errorSheet());
        errorPane.setPreferredSize(new Dimension(0, Math.min(240, size.height / 2)));
        content = LottieInput.isOne(file)
                ? new LottieContent(file, messages, this::report)
                : new ComponentContent(file, messages, this::report);
        JComponent view = content.view();
        view.setOpaque(true);
        view.setBackground(Color.WHITE);
        view.setPreferredSize(size);
        if (recording != null) {
            recording.add(SwingAnimator.of(window));
        }
        Keys.bind(window, KeyEvent.VK_R, this::reload);
        closed = CommandWindow.open(window, view);
    }

    /**
     * Opens the window, and returns when it has closed.
     *
     * @param messages gets errors, warnings and console output
     */
    public static void show(Path file, Dimension size, Consumer<String> messages, @Nullable RecordingFile recording)
            throws IOException, InterruptedException {
        FileWatch watch = new FileWatch();
        Preview preview = onEventThread(() -> new Preview(file, size, messages, recording));
        while (!preview.closed.isDone()) {
            if (recording != null && onEventThread(preview.content::hasStarted)) {
                recording.keep();
            }
            Set<Path> files = new HashSet<>(onEventThread(preview.content::files));
            files.add(file);
            if (watch.look(files)) {
                EventQueue.invokeLater(preview::reload);
            }
            Thread.sleep(LOOK_MILLIS);
        }
    }

    private void reload() {
        errors.clear();
        errorText.setText("");
        window.getGlassPane().setVisible(false);
        content.reload();
    }

    private void report(String error) {
        if (errors.size() < MOST_ERRORS && errors.add(error)) {
            messages.accept(error);
            errorText.append((errors.size() > 1 ? "\n\n" : "") + error);
            errorText.setCaretPosition(0);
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
