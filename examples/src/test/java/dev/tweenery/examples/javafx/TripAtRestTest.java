package dev.tweenery.examples.javafx;

import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.examples.FxToolkit;
import dev.tweenery.frame.ManualFrameSource;
import dev.tweenery.javafx.FxAnimator;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.application.Platform;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.scene.AccessibleAttribute;
import javafx.scene.Node;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.stage.Stage;
import javafx.stage.StageStyle;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Takes the animated screen and a plain one through the same changes, and compares them at rest. */
class TripAtRestTest {

    private final List<Throwable> errors = new CopyOnWriteArrayList<>();
    private Stage stage;
    private ManualFrameSource frames;
    private TripScreen animated;
    private TripScreen plain;

    @BeforeEach
    void open() {
        FxToolkit.start();
        run(() -> {
            Thread.currentThread().setUncaughtExceptionHandler((thread, error) -> errors.add(error));
            frames = new ManualFrameSource();
            plain = new TripScreen();
            animated = new TripScreen();
            TripMotion.install(animated);
            animated.root.setMouseTransparent(true); // The real pointer may be anywhere.
            // The plain scene has no window, since a theme fades in every window.
            stage = new Stage(StageStyle.UNDECORATED);
            stage.setScene(animated.scene);
            FxAnimator.drive(stage, frames);
            stage.show();
        });
    }

    @AfterEach
    void close() {
        if (stage != null) {
            run(() -> {
                stage.close();
                Thread.currentThread().setUncaughtExceptionHandler(null);
            });
        }
        assertThat(errors).isEmpty();
    }

    @Test
    @Tag("slow")
    void eachChangeMovesAndThenLeavesWhatAPlainScreenShows() {
        assertSameAtRest("the start");
        for (Change change : tour()) {
            begin(change);
            assertThat(get(() -> Arrays.equals(pixels(animated), pixels(plain))))
                    .as(change.name + " is over at once")
                    .isFalse();
            assertSameAtRest(change.name);
        }
    }

    @Test
    @Tag("slow")
    void changesThatInterruptEachOtherLeaveWhatAPlainScreenShows() {
        assertSameAtRest("the start");
        tour().forEach(this::begin);
        assertSameAtRest("the tour");
        run(() -> both(screen -> screen.tabs.getSelectionModel().select(1)));
        assertSameAtRest("the tour, on the other tab");
    }

    private List<Change> tour() {
        return List.of(
                new Change(
                        "adding",
                        animated.add::fire,
                        () -> stops(plain).add(0, StopRow.of(Place.numbered(8)).root())),
                new Change("reversing", animated.reverse::fire, () -> FXCollections.reverse(stops(plain))),
                new Change(
                        "reordering",
                        () -> stops(animated)
                                .get(0)
                                .fireEvent(new KeyEvent(
                                        KeyEvent.KEY_PRESSED, "", "", KeyCode.DOWN, false, false, true, false)),
                        () -> {
                            stops(plain).add(1, stops(plain).remove(0));
                            plain.notes.setText("Stop 1 is now stop 2.");
                        }),
                new Change(
                        "removing",
                        animated.firstStops.get(5).remove()::fire,
                        () -> stops(plain).remove(plain.firstStops.get(5).root())),
                new Change("collapsing", animated.showNotes::fire, () -> showNotes(false)),
                new Change("a new cover", animated.photos.get(1)::fire, () -> {
                    plain.album.getChildren().add(plain.photos.get(0));
                    plain.cover.getChildren().add(plain.photos.get(1));
                }),
                new Change("the dark theme", animated.theme::fire, plain::switchTheme),
                new Change("expanding", animated.showNotes::fire, () -> showNotes(true)),
                onBoth(
                        "the second tab",
                        screen -> screen.tabs.getSelectionModel().select(1)),
                onBoth(
                        "sorting",
                        screen -> screen.places
                                .table
                                .getSortOrder()
                                .add(screen.places.table.getColumns().get(1))),
                onBoth("filtering", screen -> screen.places.search.setText("ford")),
                onBoth("saving", screen -> screen.places.saved.getItems().add(0, Place.numbered(9))),
                onBoth(
                        "the first tab",
                        screen -> screen.tabs.getSelectionModel().select(0)),
                new Change(
                        "the drawer",
                        () -> interrupt(
                                animated.options::fire,
                                () -> animated.drawer.fireEvent(new KeyEvent(
                                        KeyEvent.KEY_PRESSED, "", "", KeyCode.ESCAPE, false, false, false, false))),
                        () -> {}),
                new Change(
                        "clearing",
                        () -> interrupt(animated.clear::fire, animated.confirm::fire),
                        () -> stops(plain).clear()));
    }

    private void showNotes(boolean shown) {
        plain.notes.setVisible(shown);
        plain.notes.setManaged(shown);
    }

    private void interrupt(Runnable first, Runnable second) {
        first.run();
        animated.root.applyCss();
        animated.root.layout();
        step(10);
        second.run();
    }

    private Change onBoth(String name, Consumer<TripScreen> change) {
        return new Change(name, () -> change.accept(animated), () -> change.accept(plain));
    }

    private void both(Consumer<TripScreen> change) {
        change.accept(animated);
        change.accept(plain);
    }

    private void begin(Change change) {
        run(change.animated);
        run(change.plain);
        awaitPulse();
        run(() -> step(3));
        awaitPulse();
    }

    private void assertSameAtRest(String after) {
        run(animated.root::requestFocus); // No control of the plain scene can show the focus.
        for (int i = 0; i < 3; i++) {
            run(() -> step(60));
            awaitPulse();
        }
        assertThat(get(() -> accessibleTree(animated.root, "")))
                .as("the accessible tree after " + after)
                .isEqualTo(get(() -> accessibleTree(plain.root, "")));
        assertThat(get(() -> Arrays.mismatch(pixels(animated), pixels(plain))))
                .as("the first pixel that differs after " + after)
                .isEqualTo(-1);
    }

    private void step(int count) {
        for (int i = 0; i < count; i++) {
            frames.step(ofMillis(16));
        }
    }

    private void awaitPulse() {
        CompletableFuture<Void> pulsed = new CompletableFuture<>();
        run(() -> {
            animated.scene.addPostLayoutPulseListener(() -> pulsed.complete(null));
            Platform.requestNextPulse();
            plain.root.applyCss();
            plain.root.layout();
        });
        pulsed.orTimeout(60, TimeUnit.SECONDS).join();
    }

    private static ObservableList<Node> stops(TripScreen screen) {
        return screen.stops.getChildren();
    }

    private static int[] pixels(TripScreen screen) {
        WritableImage image = screen.scene.snapshot(null);
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        return pixels;
    }

    private static String accessibleTree(Node node, String indent) {
        StringBuilder tree = new StringBuilder(indent).append(node.queryAccessibleAttribute(AccessibleAttribute.ROLE));
        for (AccessibleAttribute attribute :
                List.of(AccessibleAttribute.TEXT, AccessibleAttribute.VISIBLE, AccessibleAttribute.DISABLED)) {
            tree.append(' ').append(node.queryAccessibleAttribute(attribute));
        }
        tree.append('\n');
        if (node.queryAccessibleAttribute(AccessibleAttribute.CHILDREN) instanceof List<?> children) {
            children.forEach(child -> tree.append(accessibleTree((Node) child, indent + " ")));
        }
        return tree.toString();
    }

    private static <T> T get(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, Platform::runLater)
                .orTimeout(60, TimeUnit.SECONDS)
                .join();
    }

    private static void run(Runnable work) {
        CompletableFuture.runAsync(work, Platform::runLater)
                .orTimeout(60, TimeUnit.SECONDS)
                .join();
    }

    private record Change(String name, Runnable animated, Runnable plain) {}
}
