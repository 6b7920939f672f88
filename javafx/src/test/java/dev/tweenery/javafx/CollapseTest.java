package dev.tweenery.javafx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.transition.Effect;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class CollapseTest extends WindowFixture {
    private static Region tile(String color) {
        Region tile = new Region();
        tile.setPrefSize(60, 60);
        tile.setStyle("-fx-background-color: " + color);
        return tile;
    }

    private void advance(long... millis) {
        run(() -> step(millis));
        awaitLayout();
    }

    @Test
    void aPartIsClippedAndFollowsItsNaturalSizeOnTheWayAndAfterwards() {
        Region part = get(() -> tile("red"));
        Region next = get(() -> tile("blue"));
        run(() -> {
            VBox column = new VBox(20, part, next);
            FxCollapse.setExpanded(part, false);
            root.getChildren().setAll(column);
        });
        awaitPixel(10, 0, Color.BLUE);
        run(() -> FxCollapse.setExpanded(part, true, Effect.COLLAPSE, SECOND));
        awaitLayout();
        awaitPixel(10, 0, Color.BLUE);
        advance(0, 500);
        awaitPixel(10, 19, Color.RED);
        awaitPixel(10, 20, Color.BLACK);
        assertThat(get(next::getLayoutY)).isEqualTo(40);
        assertThat(get(part::getHeight)).isEqualTo(60);
        run(() -> part.setPrefHeight(100));
        awaitPixel(10, 39, Color.RED);
        awaitPixel(10, 59, Color.BLACK);
        awaitPixel(10, 60, Color.BLUE);
        advance(500);
        run(() -> {
            assertThat(next.getLayoutY()).isEqualTo(120);
            assertThat(VBox.getMargin(part)).isNull();
            assertThat(part.getClip()).isNull();
        });
    }

    @Test
    void aNeighbourClosesUpEvenlyWithTheGap() {
        Region part = get(() -> tile("red"));
        Region next = get(() -> tile("blue"));
        HBox row = get(() -> new HBox(20, part, next));
        run(() -> root.getChildren().setAll(row));
        awaitLayout();
        run(() -> new FxPresence(row).exit(part, Effect.COLLAPSE_WIDTH, SECOND));
        advance(0, 500);
        assertThat(get(next::getLayoutX)).isEqualTo(40);
        advance(499);
        assertThat(get(next::getLayoutX)).isZero();
        advance(1);
        assertThat(get(row::getChildren)).containsExactly(next);
    }

    @Test
    void aLayoutTransitionFollowsItWithoutLag() {
        Region part = get(() -> tile("red"));
        Region next = get(() -> tile("blue"));
        run(() -> {
            VBox column = new VBox(20, part, next);
            root.getChildren().setAll(column);
            FxLayoutTransition.install(column, SECOND);
        });
        awaitLayout();
        for (boolean expanded : new boolean[] {false, true}) {
            run(() -> FxCollapse.setExpanded(part, expanded, Effect.COLLAPSE, SECOND));
            awaitLayout();
            advance(0);
            for (int quarter = 1; quarter <= 4; quarter++) {
                advance(250);
                assertThat(get(() -> next.localToScene(0, 0).getY()))
                        .isEqualTo(expanded ? 20 * quarter : 80 - 20 * quarter);
            }
        }
    }

    @Test
    void aPartThatTakesTheSpareRoomGivesThatUpToo() {
        Region part = get(() -> tile("red"));
        Region next = get(() -> tile("blue"));
        run(() -> {
            VBox column = new VBox(part, next);
            column.setPrefHeight(200);
            VBox.setVgrow(part, Priority.ALWAYS);
            root.getChildren().setAll(column);
        });
        awaitLayout();
        run(() -> FxCollapse.setExpanded(part, false, Effect.COLLAPSE, SECOND));
        advance(0, 999);
        assertThat(get(next::getLayoutY)).isLessThan(2);
        advance(1);
        assertThat(get(part::getMaxHeight)).isEqualTo(Region.USE_COMPUTED_SIZE);
        assertThat(get(part::isVisible)).isFalse();
    }
}
