package dev.tweenery.javafx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.curve.Curves;
import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** A page that fills the window holds a list of four rows of 20, with a footer below it. */
class FxLayoutTransitionTest extends WindowFixture {
    private List<Region> rows;
    private Region footer;
    private VBox list;
    private VBox page;
    private FxLayoutTransition transition;

    private static Region row() {
        Region row = new Region();
        row.setPrefSize(100, 20);
        return row;
    }

    @BeforeEach
    void build() {
        change(() -> {
            rows = Stream.generate(FxLayoutTransitionTest::row).limit(4).toList();
            footer = row();
            list = new VBox(rows.toArray(Node[]::new));
            page = new VBox(list, footer);
            transition = FxLayoutTransition.install(list, SECOND);
            stage.getScene().setRoot(page);
        });
    }

    private void change(Runnable change) {
        run(change);
        awaitLayout();
    }

    private void remove(int row) {
        change(() -> list.getChildren().remove(rows.get(row)));
    }

    private static List<Integer> tops(Node... nodes) {
        return get(() -> Arrays.stream(nodes)
                .map(node -> (int) Math.round(node.localToScene(0, 0).getY()))
                .toList());
    }

    @Test
    void rowsAndWhatFollowsThemGlideWhileTheirOwnPropertiesAreTheLayouts() {
        assertThat(get(frames::isFrameRequested)).isFalse();
        remove(0);
        run(() -> step(0, 250));
        assertThat(tops(rows.get(3), footer)).containsExactly(55, 75);
        assertThat(get(() -> List.of(footer.getLayoutY(), footer.getTranslateY(), list.getPrefHeight())))
                .containsExactly(60.0, 0.0, Region.USE_COMPUTED_SIZE);
        run(() -> step(750, 16));
        assertThat(tops(rows.get(3), footer)).containsExactly(40, 60);
        assertThat(get(footer::getTransforms)).isEmpty();
        assertThat(get(frames::isFrameRequested)).isFalse();
    }

    @Test
    void aRowWithNoReasonToMoveStaysStillWithinAnotherTransition() {
        change(() -> {
            page.setAlignment(Pos.BOTTOM_LEFT);
            FxLayoutTransition.install(page, Motion.timed(Duration.ofMillis(300), Curves.EASE_OUT));
        });
        run(() -> step(0, 1000));
        remove(0);
        run(() -> step(0));
        for (int i = 1; i <= 4; i++) {
            change(() -> step(250));
            assertThat(tops(rows.get(3), list)).containsExactly(160, 100 + 5 * i);
        }
    }

    @Test
    void childrenRideWithAContainerThatGlides() {
        change(() -> FxLayoutTransition.install(page, SECOND));
        change(() -> page.getChildren().add(0, row()));
        run(() -> step(0, 500));
        assertThat(tops(list, rows.get(1))).containsExactly(10, 30);
    }

    @Test
    void shrinkingAtTheEndOfAScrollPaneMovesOnlyTheRowsAbove() {
        ScrollPane scroller = get(ScrollPane::new);
        change(() -> {
            scroller.setStyle("-fx-padding: 0");
            scroller.setPrefHeight(50);
            page.getChildren().setAll(scroller);
            scroller.setContent(list);
        });
        change(() -> scroller.setVvalue(1));
        assertThat(tops(rows.get(3))).as("scrolling is not animated").containsExactly(30);
        remove(2);
        run(() -> step(0));
        for (int i = 1; i <= 4; i++) {
            change(() -> step(250));
            assertThat(tops(rows.get(1), rows.get(3))).containsExactly(-10 + 5 * i, 30);
        }
    }

    @Test
    void aResizeOfTheWindowIsNotAnimated() {
        change(() -> {
            page.setAlignment(Pos.BOTTOM_LEFT);
            FxLayoutTransition.install(page, SECOND);
        });
        run(() -> step(0, 1000, 16));
        run(() -> stage.setHeight(300));
        await("it is resized", () -> page.getHeight() == 300);
        awaitLayout();
        assertThat(tops(footer)).containsExactly(280);
        assertThat(get(frames::isFrameRequested)).isFalse();
    }

    @Test
    void aDragOfADividerIsNotAnimated() {
        SplitPane split = get(SplitPane::new);
        change(() -> {
            stage.getScene().setRoot(split);
            split.setOrientation(Orientation.VERTICAL);
            split.getItems().addAll(page, new Region());
            page.setAlignment(Pos.BOTTOM_LEFT);
            FxLayoutTransition.install(page, SECOND);
        });
        awaitLayout();
        change(() -> split.setDividerPositions(0.9));
        assertThat(tops(footer).get(0)).isGreaterThan(150);
        assertThat(get(frames::isFrameRequested)).isFalse();
    }

    @Test
    void aSizeThatIsBeingAnimatedIsFollowedWithoutLag() {
        DoubleProperty<Region> tall = DoubleProperty.of("tall", Region::getPrefHeight, Region::setPrefHeight);
        change(() -> {
            FxAnimator.animate(rows.get(0), tall).to(120, SECOND);
            step(0);
        });
        for (int i = 1; i <= 4; i++) {
            change(() -> step(250));
            assertThat(tops(rows.get(1), footer)).containsExactly(20 + 25 * i, 80 + 25 * i);
        }
    }

    @Test
    void soIsOneThatTheToolkitChangesInEachPulse() {
        for (int i = 1; i <= 8; i++) {
            int height = 20 + 5 * i;
            change(() -> rows.get(0).setPrefHeight(height));
            run(() -> step(16));
            if (i > 3) {
                assertThat(tops(rows.get(1), footer)).containsExactly(height, 60 + height);
            }
        }
    }

    @Test
    void neighboursKeepUpWithACollapsingExit() {
        change(() -> {
            new FxPresence(list).exit(rows.get(0), Effect.COLLAPSE, SECOND);
            step(0);
        });
        for (int i = 1; i <= 3; i++) {
            change(() -> step(250));
            assertThat(tops(rows.get(1), footer)).containsExactly(20 - 5 * i, 80 - 5 * i);
        }
    }

    @Test
    void changesWhileHiddenOrUnderReducedMotionAreNotAnimated() {
        change(() -> page.setVisible(false));
        change(() -> {
            list.getChildren().remove(0);
            page.setVisible(true);
        });
        assertThat(tops(rows.get(3), footer)).containsExactly(40, 60);
        change(() -> {
            stage.hide();
            list.getChildren().remove(0);
            stage.show();
        });
        assertThat(tops(rows.get(3), footer)).containsExactly(20, 40);
        run(() -> FxAnimator.of(stage).setReducedMotion(true));
        remove(2);
        run(() -> step(0, 16));
        assertThat(tops(rows.get(3), footer)).containsExactly(0, 20);
    }

    @Test
    void aSkippedChildJumpsAndADroppedOneGlidesHome() {
        Region dragged = rows.get(3);
        change(() -> {
            transition.skip(dragged);
            dragged.toBack();
        });
        run(() -> step(0, 250));
        assertThat(tops(dragged, rows.get(0))).containsExactly(0, 5);
        run(() -> {
            transition.glideFrom(dragged, 0, 100);
            step(0, 250);
        });
        assertThat(tops(dragged)).containsExactly(75);
    }

    @Test
    void closingInMidFlightPutsEverythingInItsPlace() {
        remove(0);
        run(() -> step(0, 250));
        run(transition::close);
        assertThat(tops(rows.get(3), footer)).containsExactly(40, 60);
        assertThat(get(() -> FxLayoutTransition.of(list))).isEmpty();
    }

    @Test
    void aPanesBackgroundAndClipShrinkWithItsRowsAndTheLayoutDoesNotSeeIt() {
        change(() -> {
            page.setStyle("-fx-background-color: black");
            list.setStyle("-fx-background-color: blue; -fx-padding: 0 0 10 0");
            rows.get(3).setStyle("-fx-background-color: red");
            Rectangle clip = new Rectangle();
            clip.widthProperty().bind(list.widthProperty());
            clip.heightProperty().bind(list.heightProperty());
            list.setClip(clip);
            root = page;
        });
        change(() -> step(0, 1000));
        remove(0);
        change(() -> step(0, 500));
        awaitPixel(5, 69, Color.RED);
        awaitPixel(5, 79, Color.BLUE);
        awaitPixel(5, 80, Color.BLACK);
        assertThat(tops(footer)).containsExactly(80);
        assertThat(get(footer::getLayoutY)).isEqualTo(70);

        change(() -> list.getChildren().add(0, row()));
        change(() -> step(0, 500));
        assertThat(get(list::getHeight)).isEqualTo(85);
        assertThat(tops(footer)).containsExactly(85);

        change(() -> step(500, 16));
        assertThat(get(list::getHeight)).isEqualTo(90);
        assertThat(get(() -> page.isNeedsLayout() || frames.isFrameRequested())).isFalse();
    }

    @Test
    void closingATransitionGivesItsPaneItsOwnSizeAtOnce() {
        change(() -> list.setStyle("-fx-background-color: blue"));
        remove(0);
        change(() -> step(0, 500));
        assertThat(get(list::getHeight)).isEqualTo(70);
        run(transition::close);
        assertThat(get(list::getHeight)).isEqualTo(60);
    }
}
