package dev.tweenery.javafx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.transition.Effect;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import org.junit.jupiter.api.Test;

class TransitionTest extends WindowFixture {
    private static Region tile(String color, int width) {
        Region tile = new Region();
        tile.setPrefSize(width, 20);
        tile.setStyle("-fx-background-color: " + color);
        return tile;
    }

    @Test
    void childrenGlideFromWhereTheyAreDrawnEvenIfTurned() {
        HBox row = get(() -> new HBox(box));
        run(() -> {
            box.setRotate(90);
            root.getChildren().add(row);
            FxLayoutTransition.install(row); // Replaced, or else the children would be moved twice.
            FxLayoutTransition.install(row, SECOND);
        });
        awaitLayout();
        run(() -> row.getChildren().add(0, tile("black", 200)));
        awaitLayout();
        run(() -> {
            box.setViewOrder(-1);
            step(0, 500);
        });
        awaitEdge(100, 10);

        run(() -> box.toBack());
        awaitLayout();
        run(() -> step(500));
        awaitEdge(50, 10);
        run(() -> {
            step(500);
            assertThat(box.getTransforms()).isEmpty();
            step(500); // The tile was at rest, so it set off a frame later.
            assertThat(frames.isFrameRequested()).isFalse();
        });
    }

    @Test
    void aChildStretchesToItsNewSizeUntilTheTransitionIsClosed() {
        Region tile = get(() -> tile("red", 20));
        HBox row = get(() -> new HBox(tile));
        run(() -> root.getChildren().setAll(row));
        awaitLayout();
        FxLayoutTransition layout = get(() -> FxLayoutTransition.installStretching(row, SECOND));
        run(() -> tile.setPrefWidth(220));
        awaitLayout();
        run(() -> step(0, 500));
        awaitPixel(118, 10, Color.RED);
        awaitPixel(121, 10, Color.BLACK);
        run(layout::close);
        awaitPixel(219, 10, Color.RED);
    }

    @Test
    void aChildStaysUntilItsExitHasPlayedAndCanComeBack() {
        FxPresence presence = get(() -> new FxPresence(root));
        Effect away = Effect.slide(100, 0).and(Effect.scale(0));
        run(() -> {
            presence.exit(box, away, SECOND);
            step(0, 500);
            assertThat(box.isMouseTransparent()).isTrue();
        });
        awaitEdge(55, 10);
        run(() -> {
            presence.enter(box, away, SECOND);
            step(2000);
            assertThat(box.isMouseTransparent()).isFalse();
            assertThat(box.getTransforms()).isEmpty();
            box.setOpacity(0.8);
            presence.exit(box, Effect.FADE, SECOND);
            step(0, 500);
        });
        awaitPixel(10, 10, Color.color(0.4, 0, 0));
        run(() -> {
            step(500);
            assertThat(root.getChildren()).isEmpty();
            assertThat(box.getOpacity()).isEqualTo(0.8);
        });
    }

    @Test
    void anEntranceByItsOwnSizeIsRightBeforeTheFirstFrame() {
        run(() -> new FxPresence(root).enter(tile("red", 60), Effect.slideBySize(1, 0), SECOND));
        awaitEdge(60, 10);
    }

    @Test
    void aChildThatTheApplicationRemovesMidExitIsRestored() {
        run(() -> {
            new FxPresence(root).exit(box, Effect.FADE, SECOND);
            step(0, 500);
            root.getChildren().clear();
            assertThat(box.getClip()).isNull();
            assertThat(box.isMouseTransparent()).isFalse();
        });
    }

    @Test
    void fiftyQuickSwitchesLeaveOneChild() {
        run(() -> {
            StackPane pages = new StackPane(new Rectangle());
            root.getChildren().add(pages);
            FxPresence presence = new FxPresence(pages);
            Rectangle last = null;
            for (int i = 0; i < 50; i++) {
                last = new Rectangle();
                presence.switchTo(last, Effect.FADE, Effect.FADE, SECOND);
                step(10);
            }
            step(1000);
            assertThat(pages.getChildren()).containsExactly(last);
        });
    }
}
