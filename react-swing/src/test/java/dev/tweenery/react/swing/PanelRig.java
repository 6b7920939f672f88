package dev.tweenery.react.swing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.tweenery.react.ReactRoot;
import dev.tweenery.react.RootBuilder;
import dev.tweenery.react.ScriptError;
import dev.tweenery.react.ScriptSource;
import java.awt.AWTException;
import java.awt.EventQueue;
import java.awt.GraphicsEnvironment;
import java.awt.Robot;
import java.awt.event.InputEvent;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javax.swing.JFrame;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;

/** A {@link ReactPanel} in a real window, with a real pointer and keyboard. No script may report an error. */
abstract class PanelRig {
    static final int ORIGIN = 50;

    @TempDir
    Path folder;

    Robot robot;
    JFrame window;
    ReactPanel panel;

    private final Queue<ScriptError> errors = new ConcurrentLinkedQueue<>();

    @BeforeEach
    final void connect() throws AWTException {
        assumeFalse(GraphicsEnvironment.isHeadless(), "there is no display; run the tests under xvfb-run");
        robot = new Robot();
        robot.setAutoDelay(20);
    }

    @AfterEach
    final void close() {
        if (window != null) {
            robot.mouseRelease(InputEvent.BUTTON1_DOWN_MASK);
            ui(window::dispose);
        }
        assertThat(errors).isEmpty();
    }

    final void show(Path file, Consumer<RootBuilder> settings) {
        ui(() -> {
            makePanel(file, settings);
            makeWindow().setVisible(true);
        });
    }

    final void makePanel(Path file, Consumer<RootBuilder> settings) {
        panel = new ReactPanel(
                ScriptSource.file(file),
                settings.andThen(root -> root.timeLimit(Duration.ofMinutes(2)).onError(errors::add)));
    }

    final JFrame makeWindow() {
        window = new JFrame();
        window.setUndecorated(true);
        window.add(panel);
        window.setBounds(ORIGIN, ORIGIN, 400, 400);
        return window;
    }

    final ReactRoot root() {
        return panel.root().orElseThrow();
    }

    final void strike(int key) {
        robot.keyPress(key);
        robot.keyRelease(key);
    }

    /** Waits for a condition that is tested on the event thread. */
    final void await(String what, BooleanSupplier condition) {
        poll(what, () -> get(condition::getAsBoolean));
    }

    /** Waits for a condition that is tested on this thread. */
    final void poll(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(90);
        while (!condition.getAsBoolean()) {
            assertThat(errors).isEmpty();
            assertThat(deadline - System.nanoTime())
                    .as("time left for %s", what)
                    .isPositive();
            robot.delay(20);
        }
    }

    static <T> T get(Supplier<T> task) {
        return CompletableFuture.supplyAsync(task, EventQueue::invokeLater).join();
    }

    static void ui(Runnable task) {
        CompletableFuture.runAsync(task, EventQueue::invokeLater).join();
    }
}
