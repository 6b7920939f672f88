package dev.tweenery.examples.film;

import com.sun.javafx.scene.SceneHelper;
import dev.tweenery.examples.FxToolkit;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.javafx.FxAnimator;
import java.awt.image.BufferedImage;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.text.Text;
import javafx.stage.Stage;

/** The stage of a JavaFX application. */
public final class FxScreen implements Screen {
    private final ManualFrameSource frames;
    private final Stage stage;
    private boolean dragged;

    /** Takes the application's {@code start}. */
    public FxScreen(Consumer<Stage> start) {
        FxToolkit.start();
        frames = get(ManualFrameSource::new);
        stage = get(Stage::new);
        run(() -> {
            FxAnimator.drive(stage, frames);
            start.accept(stage);
        });
    }

    @Override
    public void stepTo(long millis) {
        run(() -> {
            layOut();
            frames.stepTo(TimeUnit.MILLISECONDS.toNanos(millis));
            layOut();
        });
    }

    private void layOut() {
        stage.getScene().getRoot().applyCss();
        stage.getScene().getRoot().layout();
    }

    @Override
    public void mouse(Mouse action, int x, int y, long millis) {
        if (action == Mouse.RELEASE && dragged) {
            // JavaFX's events carry no time, so a throw would be as fast as the machine. A pointer at rest has no
            // speed.
            CompletableFuture.runAsync(() -> {}, CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS))
                    .join();
        }
        dragged = action == Mouse.DRAG;
        EventType<MouseEvent> type = switch (action) {
            case MOVE -> MouseEvent.MOUSE_MOVED;
            case PRESS -> MouseEvent.MOUSE_PRESSED;
            case DRAG -> MouseEvent.MOUSE_DRAGGED;
            case RELEASE -> MouseEvent.MOUSE_RELEASED;
        };
        MouseButton button = action == Mouse.MOVE ? MouseButton.NONE : MouseButton.PRIMARY;
        boolean down = action == Mouse.PRESS || action == Mouse.DRAG;
        // This is where the window's own events come in, to be picked and turned into hovers and clicks.
        run(() -> SceneHelper.processMouseEvent(
                stage.getScene(),
                new MouseEvent(
                        type, x, y, x, y, button, 1, false, false, false, false, down, false, false, false, false,
                        false, null)));
    }

    @Override
    public List<Caption> captions() {
        List<Caption> found = new ArrayList<>();
        run(() -> collect(stage.getScene().getRoot(), found));
        return found;
    }

    private static void collect(Node node, List<Caption> found) {
        if (node.isVisible() && node instanceof Text text) {
            Bounds bounds = text.localToScene(text.getLayoutBounds());
            found.add(new Caption(text.getText(), bounds.getCenterX(), bounds.getCenterY()));
        } else if (node.isVisible() && node instanceof Parent parent) {
            parent.getChildrenUnmodifiable().forEach(child -> collect(child, found));
        }
    }

    @Override
    public BufferedImage paint() {
        Image shot = get(() -> stage.getScene().snapshot(null));
        int width = (int) shot.getWidth();
        int height = (int) shot.getHeight();
        int[] pixels = new int[width * height];
        shot.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB);
        image.setRGB(0, 0, width, height, pixels, 0, width);
        return image;
    }

    @Override
    public void close() {
        run(stage::close);
    }

    private static void run(Runnable work) {
        CompletableFuture.runAsync(work, Platform::runLater).join();
    }

    private static <T> T get(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater).join();
    }
}
