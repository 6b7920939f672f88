package dev.tweenery.javafx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.frame.Subscription;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TreeItem;
import javafx.scene.control.TreeView;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.PickResult;
import javafx.scene.input.ScrollEvent;
import javafx.scene.input.ScrollEvent.HorizontalTextScrollUnits;
import javafx.scene.input.ScrollEvent.VerticalTextScrollUnits;
import javafx.scene.layout.Pane;
import javafx.scene.robot.Robot;
import org.junit.jupiter.api.Test;

class SmoothScrollTest extends WindowFixture {
    private static final List<Integer> ROWS = IntStream.range(0, 1000).boxed().toList();

    private long now;

    private Subscription install() {
        return FxSmoothScroll.install(stage.getScene(), SECOND, () -> now);
    }

    private <T extends Control> T place(Supplier<T> maker) {
        return get(() -> {
            T control = maker.get();
            control.setPrefSize(200, 180);
            root.getChildren().setAll(control);
            root.applyCss();
            root.layout();
            return control;
        });
    }

    private static Pane page(double height, Node... children) {
        Pane page = new Pane(children);
        page.setPrefSize(150, height);
        return page;
    }

    /** A notch is 40 pixels, or three lines. */
    private void wheel(Node target, double notches) {
        now += 50;
        target.fireEvent(new ScrollEvent(
                ScrollEvent.SCROLL,
                0,
                0,
                0,
                0,
                false,
                false,
                false,
                false,
                false,
                false,
                0,
                -40 * notches,
                0,
                0,
                40,
                40,
                HorizontalTextScrollUnits.NONE,
                0,
                VerticalTextScrollUnits.LINES,
                -3 * notches,
                0,
                new PickResult(target, 0, 0)));
    }

    private void play(int frames) {
        step(0);
        for (int i = 0; i < frames; i++) {
            step(100);
            root.layout();
        }
    }

    private static VirtualFlow<?> flow(Control control) {
        return (VirtualFlow<?>) control.lookup(".virtual-flow");
    }

    private static double offset(ScrollPane pane) {
        return pane.getVvalue()
                * (pane.getContent().getLayoutBounds().getHeight()
                        - pane.getViewportBounds().getHeight());
    }

    private void assertGlidesAsFarAsItJumps(Supplier<Node> target, DoubleSupplier offset) {
        wheel(target.get(), 2);
        root.layout();
        double jump = offset.getAsDouble();
        assertThat(jump).isGreaterThan(40);
        Subscription smoothing = install();
        wheel(target.get(), 1);
        wheel(target.get(), 1);
        play(5);
        assertThat(offset.getAsDouble()).isCloseTo(1.5 * jump, within(1.0));
        play(5);
        assertThat(offset.getAsDouble()).isCloseTo(2 * jump, within(1.0));
        smoothing.close();
    }

    @Test
    void eachControlGlidesAsFarAsItWouldHaveJumped() {
        ScrollPane pane = place(() -> new ScrollPane(page(1000)));
        run(() -> assertGlidesAsFarAsItJumps(pane::getContent, () -> offset(pane)));
        List<Supplier<Control>> makers = List.of(
                () -> new ListView<>(FXCollections.observableArrayList(ROWS)),
                () -> {
                    TableView<Integer> table = new TableView<>(FXCollections.observableArrayList(ROWS));
                    table.getColumns().add(new TableColumn<>("Subject"));
                    return table;
                },
                () -> {
                    TreeItem<Integer> top = new TreeItem<>(0);
                    ROWS.forEach(row -> top.getChildren().add(new TreeItem<>(row)));
                    top.setExpanded(true);
                    return new TreeView<>(top);
                });
        for (Supplier<Control> maker : makers) {
            Control control = place(maker);
            run(() -> assertGlidesAsFarAsItJumps(() -> flow(control).getFirstVisibleCell(), () -> {
                var cell = flow(control).getFirstVisibleCell();
                return cell.getIndex() * cell.getHeight() - cell.getLayoutY();
            }));
        }
    }

    @Test
    void rowsOfUnevenHeightGlideAllTheWayAndScrollToTakesOver() {
        ListView<Integer> list = place(() -> {
            ListView<Integer> made = new ListView<>(FXCollections.observableArrayList(ROWS));
            made.setCellFactory(unused -> new ListCell<>() {
                @Override
                protected double computePrefHeight(double width) {
                    return getIndex() % 2 == 0 ? 30 : 60;
                }
            });
            return made;
        });
        run(() -> {
            install();
            wheel(flow(list).getFirstVisibleCell(), 7); // 21 lines of 22.25 pixels, which is in the eleventh row.
            play(10);
            assertThat(flow(list).getFirstVisibleCell().getIndex()).isEqualTo(10);
            wheel(flow(list).getFirstVisibleCell(), 7);
            play(2);
            list.scrollTo(500);
            play(8);
            assertThat(flow(list).getFirstVisibleCell().getIndex()).isEqualTo(500);
        });
    }

    @Test
    void anInnerListKeepsItsGestureAndPassesTheNextOn() {
        ListView<Integer> list = get(() -> new ListView<>(FXCollections.observableArrayList(ROWS.subList(0, 6))));
        run(() -> list.setPrefSize(100, 100));
        ScrollPane outer = place(() -> new ScrollPane(page(1000, list)));
        run(() -> {
            install();
            for (int i = 0; i < 4; i++) {
                wheel(flow(list).getFirstVisibleCell(), 1);
                play(10);
            }
            assertThat(flow(list).getPosition()).isOne();
            assertThat(offset(outer)).isZero();
            now += 1000;
            wheel(flow(list).getFirstVisibleCell(), 2);
            play(10);
            assertThat(offset(outer)).isCloseTo(80, within(1e-6));
            wheel(flow(list).getFirstVisibleCell(), -1);
            play(10);
            assertThat(offset(outer)).isCloseTo(40, within(1e-6));
            assertThat(flow(list).getPosition()).isOne();
        });
    }

    @Test
    void fractionsAndReducedMotionJumpAndTheContentMayKeepTheWheel() {
        ScrollPane pane = place(() -> new ScrollPane(page(1000)));
        run(() -> {
            install();
            wheel(pane.getContent(), 0.25);
            assertThat(offset(pane)).isCloseTo(10, within(1e-6));
            now += 1000;
            animator.setReducedMotion(true);
            wheel(pane.getContent(), 1);
            play(0);
            assertThat(offset(pane)).isCloseTo(50, within(1e-6));
            pane.getContent().setOnScroll(ScrollEvent::consume);
            wheel(pane.getContent(), 1);
            play(10);
            assertThat(offset(pane)).isCloseTo(50, within(1e-6));
        });
    }

    @Test
    void aRealWheelGlidesUntilSomethingElseScrolls() {
        run(this::install);
        ScrollPane pane = place(() -> new ScrollPane(page(1000)));
        movePointer(50, 50);
        run(() -> step(0, 0));
        run(() -> new Robot().mouseWheel(1));
        await("the glide begins", frames::isFrameRequested);
        run(() -> {
            play(5);
            assertThat(offset(pane)).isCloseTo(20, within(1e-6));
            pane.setVvalue(0.5);
            play(5);
            assertThat(pane.getVvalue()).isEqualTo(0.5);
        });
    }
}
