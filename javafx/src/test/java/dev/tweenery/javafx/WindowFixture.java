package dev.tweenery.javafx;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.tweenery.Animator;
import dev.tweenery.curve.Curves;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.motion.Motion;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.geometry.Point2D;
import javafx.scene.Scene;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.robot.Robot;
import javafx.scene.shape.Rectangle;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.condition.OS;

/** A real black window on a manual clock, with a red box of 20 by 20 in its corner. */
abstract class WindowFixture {
    static final Motion SECOND = Motion.timed(Duration.ofSeconds(1), Curves.LINEAR);

    static final Motion BRIEF = Motion.timed(ofMillis(100), Curves.LINEAR);

    private static final long PATIENCE_SECONDS = 60;
    private static boolean started;

    final List<Throwable> errors = new CopyOnWriteArrayList<>();
    ManualFrameSource frames;
    Animator animator;
    Stage stage;
    Pane root;
    Rectangle box;

    @BeforeEach
    void openWindow() {
        assumeTrue(
                OS.WINDOWS.isCurrentOs()
                        || OS.MAC.isCurrentOs()
                        || !System.getenv().getOrDefault("DISPLAY", "").isEmpty(),
                "needs an X display; use xvfb-run");
        if (!started) {
            started = true;
            Platform.setImplicitExit(false);
            Platform.startup(() -> {});
        }
        run(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, error) -> errors.add(error));
            box = new Rectangle(20, 20, Color.RED);
            root = new Pane(box);
            root.setStyle("-fx-background-color: black");
            stage = new Stage(StageStyle.UNDECORATED);
            stage.setScene(new Scene(root, 320, 200));
            stage.setX(40);
            stage.setY(40);
            frames = new ManualFrameSource();
            FxAnimator.drive(stage, frames);
            animator = FxAnimator.of(stage);
            stage.show();
        });
        awaitPixel(10, 10, Color.RED);
    }

    @AfterEach
    void closeWindow() {
        if (stage != null) {
            run(stage::close);
        }
        assertThat(errors).isEmpty();
    }

    static <T> T get(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater)
                .orTimeout(PATIENCE_SECONDS, TimeUnit.SECONDS)
                .join();
    }

    static void run(Runnable work) {
        get(() -> {
            work.run();
            return null;
        });
    }

    /** Waits until a condition holds on the application thread. */
    static void await(String what, BooleanSupplier condition) {
        long deadline = System.nanoTime() + TimeUnit.SECONDS.toNanos(PATIENCE_SECONDS);
        while (!get(condition::getAsBoolean)) {
            assertThat(System.nanoTime() - deadline).as("waiting until " + what).isNegative();
            sleep(20);
        }
    }

    static void sleep(long millis) {
        try {
            Thread.sleep(millis);
        } catch (InterruptedException error) {
            throw new AssertionError(error);
        }
    }

    static void awaitCollected(WeakReference<?> reference) {
        await("it is collected", () -> {
            System.gc();
            return reference.get() == null;
        });
    }

    /** A window on the real pulse. */
    static Stage show(Pane content) {
        Stage window = new Stage();
        window.setScene(new Scene(content, 50, 50));
        window.setX(400);
        window.show();
        return window;
    }

    void step(long... millis) {
        for (long interval : millis) {
            frames.step(ofMillis(interval));
        }
    }

    /** Waits until the screen itself shows a colour. The clock stands still meanwhile. */
    void awaitPixel(int x, int y, Color expected) {
        await(x + ", " + y + " is " + expected, () -> {
            Color seen = new Robot().getPixelColor(root.localToScreen(x, y));
            return Math.abs(seen.getRed() - expected.getRed())
                            + Math.abs(seen.getGreen() - expected.getGreen())
                            + Math.abs(seen.getBlue() - expected.getBlue())
                    < 0.02;
        });
    }

    /** Waits until a row shows a red run that starts exactly here. */
    void awaitEdge(int x, int y) {
        awaitPixel(x, y, Color.RED);
        awaitPixel(x - 1, y, Color.BLACK);
    }

    void awaitLayout() {
        CompletableFuture<Void> pulsed = new CompletableFuture<>();
        run(() -> {
            stage.getScene().addPostLayoutPulseListener(() -> pulsed.complete(null));
            Platform.requestNextPulse();
        });
        await("a pulse has passed", pulsed::isDone);
    }

    void movePointer(int x, int y) {
        CompletableFuture<Void> arrived = expect(event -> event.getSceneX() == x && event.getSceneY() == y);
        await("the pointer arrives", () -> {
            if (!arrived.isDone()) {
                // GTK drops some moves, and a pointer that is there already sends nothing, so step aside and return.
                Robot robot = new Robot();
                Point2D there = root.localToScreen(x, y);
                robot.mouseMove(robot.getMousePosition().equals(there) ? there.add(0, 1) : there);
            }
            return arrived.isDone();
        });
    }

    void press() {
        send(event -> event.getEventType() == MouseEvent.MOUSE_PRESSED, robot -> robot.mousePress(MouseButton.PRIMARY));
    }

    void release() {
        send(
                event -> event.getEventType() == MouseEvent.MOUSE_RELEASED,
                robot -> robot.mouseRelease(MouseButton.PRIMARY));
    }

    private void send(Predicate<MouseEvent> arrival, Consumer<Robot> input) {
        CompletableFuture<Void> arrived = expect(arrival);
        run(() -> input.accept(new Robot()));
        await("the input arrives", arrived::isDone);
    }

    private CompletableFuture<Void> expect(Predicate<MouseEvent> arrival) {
        CompletableFuture<Void> arrived = new CompletableFuture<>();
        run(() -> stage.getScene().addEventFilter(MouseEvent.ANY, event -> {
            if (arrival.test(event)) {
                arrived.complete(null);
            }
        }));
        return arrived;
    }
}
