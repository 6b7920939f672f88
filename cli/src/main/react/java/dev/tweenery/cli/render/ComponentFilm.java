package dev.tweenery.cli.render;

import dev.tweenery.cli.input.Controls;
import dev.tweenery.cli.input.InputScript;
import dev.tweenery.cli.output.RecordingFile;
import dev.tweenery.react.ReactRoot;
import dev.tweenery.react.ScriptError;
import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.keyboard.KeyPress;
import dev.tweenery.react.swing.ReactRenderer;
import dev.tweenery.react.view.View;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.image.BufferedImage;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** One run of a component and its input on a virtual clock. */
public final class ComponentFilm implements Film, AutoCloseable {
    /** The longest step of the clock, so that a low frame rate shows less of the same run, and not a slower one. */
    private static final long LONGEST_STEP = 20_000_000;

    private final InputScript script;
    private final ReactRenderer renderer;
    private final Controls controls;
    private final Set<ScriptError> errors = new HashSet<>();
    private long now;

    /**
     * Starts the component.
     *
     * @param messages gets its errors and console output
     */
    public ComponentFilm(
            Path file,
            int width,
            int height,
            double scale,
            InputScript script,
            Consumer<String> messages,
            @Nullable RecordingFile recording) {
        this.script = script;
        renderer = new ReactRenderer(ScriptSource.file(file), width, height, scale, root -> {
            if (recording != null) {
                recording.add(root.animator());
            }
            root.onConsole((level, text) -> messages.accept(text)).onError(error -> {
                if (errors.add(error)) {
                    messages.accept(error.toString());
                }
            });
        });
        controls = new RootControls(renderer.root());
        // It stands for a window that has the keyboard.
        renderer.root().focus();
        Thread loader = new Thread(ComponentFilm::loadJava2d, "tweenery-load");
        loader.setDaemon(true);
        loader.start();
    }

    /** The first frame would otherwise load all this only after it had waited for the script. */
    private static void loadJava2d() {
        Graphics2D graphics = new BufferedImage(8, 8, BufferedImage.TYPE_INT_RGB).createGraphics();
        try {
            graphics.setRenderingHint(RenderingHints.KEY_ANTIALIASING, RenderingHints.VALUE_ANTIALIAS_ON);
            graphics.fillOval(0, 0, 8, 8);
            graphics.drawString("a", 0, 8);
        } catch (RuntimeException | Error noFonts) {
            // Painting meets the same fault, and reports it, if the component has any text.
        } finally {
            graphics.dispose();
        }
    }

    @Override
    public void advanceTo(Duration time) {
        long from = now;
        long distance = time.toNanos() - from;
        long steps = Math.max(1, (distance + LONGEST_STEP - 1) / LONGEST_STEP);
        for (long step = 1; step <= steps; step++) {
            long target = from + distance * step / steps;
            do {
                now = Math.min(target, script.nextNanos());
                renderer.stepTo(Duration.ofNanos(now));
                if (script.play(now, controls)) {
                    renderer.stepTo(Duration.ofNanos(now));
                }
            } while (!hasFailed() && (now < target || script.nextNanos() == target));
            if (hasFailed()) {
                return;
            }
        }
    }

    @Override
    public boolean hasFailed() {
        return !errors.isEmpty();
    }

    @Override
    public boolean isAtRest() {
        return script.isOver() && renderer.isAtRest();
    }

    /** The top of the tree of views. */
    View view() {
        return renderer.root().view();
    }

    @Override
    public BufferedImage picture() {
        return renderer.paint();
    }

    @Override
    public Set<Path> files() {
        return renderer.root().files();
    }

    @Override
    public void close() {
        renderer.close();
    }

    private record RootControls(ReactRoot root) implements Controls {
        @Override
        public void down(double x, double y) {
            root.pointerDown(x, y);
        }

        @Override
        public void move(double x, double y) {
            root.pointerMove(x, y);
        }

        @Override
        public void up(double x, double y) {
            root.pointerUp(x, y);
        }

        @Override
        public void wheel(double x, double y, double deltaX, double deltaY) {
            root.wheel(x, y, deltaX, deltaY);
        }

        @Override
        public void strike(KeyPress key) {
            root.keyDown(key);
            if (key.isTyping()) {
                root.type(key.key());
            }
            root.keyUp(key);
        }
    }
}
