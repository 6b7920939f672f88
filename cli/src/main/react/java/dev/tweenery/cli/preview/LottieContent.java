package dev.tweenery.cli.preview;

import dev.tweenery.cli.input.LottieInput;
import dev.tweenery.lottie.Lottie;
import dev.tweenery.lottie.LottiePlayer;
import dev.tweenery.swing.SwingAnimator;
import dev.tweenery.vector.swing.DrawingView;
import dev.tweenery.vector.swing.SwingLottieHost;
import java.awt.BorderLayout;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.function.Consumer;
import javax.swing.JComponent;
import javax.swing.JPanel;
import org.jspecify.annotations.Nullable;

/** A Lottie file that loops in a preview. A save that damages it leaves the last good one playing. */
final class LottieContent implements Content {
    private final JPanel panel = new JPanel(new BorderLayout());
    private final LottieInput input;
    private final Consumer<String> messages;
    private final Consumer<String> errors;
    private @Nullable LottiePlayer player;

    LottieContent(Path file, Consumer<String> messages, Consumer<String> errors) {
        input = new LottieInput(file);
        this.messages = messages;
        this.errors = errors;
        reload();
    }

    @Override
    public JComponent view() {
        return panel;
    }

    @Override
    public void reload() {
        try {
            input.read(errors).ifPresent(this::play);
        } catch (IOException failure) {
            errors.accept("cannot read the file: " + failure);
        }
    }

    @Override
    public boolean hasStarted() {
        return player != null;
    }

    @Override
    public Set<Path> files() {
        return input.files();
    }

    private void play(Lottie lottie) {
        if (player != null) {
            player.stop();
        }
        player = new LottiePlayer(lottie, SwingLottieHost.INSTANCE, () -> SwingAnimator.of(panel), messages);
        panel.removeAll();
        panel.add(new DrawingView(player));
        panel.revalidate();
        player.loop();
    }
}
