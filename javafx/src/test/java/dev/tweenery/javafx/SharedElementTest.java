package dev.tweenery.javafx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.curve.Curves;
import dev.tweenery.motion.Motion;
import dev.tweenery.transition.Effect;
import java.time.Duration;
import java.util.List;
import javafx.geometry.Insets;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharedElementTest extends WindowFixture {
    private Region tile;
    private HBox left;
    private HBox right;

    @BeforeEach
    void build() {
        run(() -> {
            tile = new Region();
            tile.setPrefSize(20, 20);
            tile.getStyleClass().add("tile");
            left = new HBox(tile);
            right = new HBox();
            right.setLayoutX(200);
            right.setId("detail");
            right.setStyle("-accent: red; -fx-font-size: 30; -fx-background-color: blue");
            right.getStylesheets().add("data:text/css,HBox%23detail>.tile{-fx-background-color:-accent}");
            root.getChildren().setAll(left, right);
        });
        awaitLayout();
    }

    @Test
    void itIsStyledAsAtItsDestinationAndFollowsAChangeThere() {
        run(() -> {
            FxSharedElement.move(tile, right, SECOND);
            step(0, 500);
        });
        awaitEdge(100, 10);
        awaitPixel(10, 10, Color.BLACK);
        run(() -> right.setStyle("-accent: lime"));
        awaitPixel(100, 10, Color.LIME);
        run(() -> {
            step(500);
            assertThat(right.getChildren()).containsExactly(tile);
            assertThat(root.getChildren()).containsExactly(left, right);
            step(16);
            assertThat(frames.isFrameRequested()).isFalse();
        });
        awaitPixel(200, 10, Color.LIME);
    }

    @Test
    void anotherMoveTakesOverAndTheFocusAndInheritedFontGoAlong() {
        TextField field = get(TextField::new);
        run(() -> {
            field.setPrefWidth(50);
            left.getChildren().add(0, field);
        });
        awaitLayout();
        run(() -> {
            field.requestFocus();
            FxSharedElement.move(field, right, SECOND);
            step(0, 500);
        });
        awaitLayout();
        run(() -> {
            assertThat(field.getFont().getSize()).isEqualTo(30);
            assertThat(stage.getScene().getFocusOwner()).isSameAs(field);
            FxSharedElement.move(field, left, 0, SECOND);
            step(0, 500);
            assertThat(field.localToScene(0, 0).getX()).isCloseTo(50, within(0.01));
            assertThat(right.getChildren()).isEmpty();
            step(500);
        });
        awaitLayout();
        run(() -> {
            assertThat(left.getChildren()).containsExactly(field, tile);
            assertThat(stage.getScene().getFocusOwner()).isSameAs(field);
        });
    }

    @Test
    void constraintsThatAreSetInFlightDecideWhereItGoes() {
        run(() -> {
            FxSharedElement.move(tile, right, SECOND);
            HBox.setMargin(tile, new Insets(0, 0, 0, 40));
        });
        awaitLayout();
        run(() -> step(0, 500));
        awaitEdge(120, 10);
        run(() -> step(500));
        awaitPixel(240, 10, Color.RED);
        awaitPixel(239, 10, Color.BLUE);
    }

    @Test
    void itFliesUnclippedIntoAScrollPaneAndLeavesThatEmptyAgain() {
        ScrollPane scroll = get(ScrollPane::new);
        run(() -> {
            tile.setStyle("-fx-background-color: red");
            scroll.setStyle("-fx-padding: 0");
            scroll.setPrefSize(60, 60);
            right.getChildren().add(scroll);
        });
        awaitLayout();
        run(() -> {
            FxSharedElement.move(tile, scroll.contentProperty(), SECOND);
            step(0, 500);
        });
        awaitEdge(100, 10);
        run(() -> {
            step(500);
            assertThat(scroll.getContent()).isSameAs(tile);
            FxSharedElement.move(tile, left, SECOND);
            assertThat(scroll.getContent()).isNull();
            step(0, 500);
        });
        awaitEdge(100, 10);
    }

    @Test
    void aShapeKeepsItsOwnPositionInAPlainPane() {
        Pane plain = get(Pane::new);
        run(() -> {
            box.setLayoutY(100);
            plain.setLayoutX(100);
            root.getChildren().addAll(box, plain);
            FxSharedElement.move(box, plain, SECOND);
            step(0, 500);
        });
        awaitEdge(50, 110);
        run(() -> step(500));
        awaitEdge(100, 110);
    }

    @ParameterizedTest
    @ValueSource(strings = {"hidden", "reduced", "cleared", "closed"})
    void itLandsWhenTheFlightIsCutShort(String how) {
        run(() -> {
            animator.setReducedMotion(how.equals("reduced"));
            FxSharedElement.move(tile, right, SECOND);
            step(0, 100);
            switch (how) {
                case "hidden" -> right.setVisible(false);
                case "cleared" -> root.getChildren().setAll(left, right);
                case "closed" -> {
                    stage.close();
                    step(1000);
                }
                default -> {}
            }
        });
        await("it lands", () -> right.getChildren().equals(List.of(tile)));
        assertThat(get(root::getChildren)).containsExactly(left, right);
    }

    @Test
    void aNodeThatTheApplicationTakesStaysTaken() {
        run(() -> {
            FxSharedElement.move(tile, right, SECOND);
            step(0, 100);
            left.getChildren().add(tile);
            step(1000);
            assertThat(left.getChildren()).containsExactly(tile);
            assertThat(right.getChildren()).isEmpty();
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> FxSharedElement.move(tile, left, 1, SECOND))
                    .withMessageContaining("from 0 to 0");
        });
    }

    @Test
    void itFliesOnWholePixels() {
        run(() -> {
            FxSharedElement.move(tile, right, SECOND);
            step(0, 333);
            assertThat(tile.localToScene(0, 0).getX()).isCloseTo(67, within(1e-3));
        });
    }

    private void flyHalfWay() {
        run(() -> {
            FxSharedElement.move(tile, right, SECOND);
            step(0, 500);
        });
        awaitLayout();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void thePresenceOfItsDestinationTakesItOutInMidFlight(boolean switching) {
        flyHalfWay();
        run(() -> {
            FxPresence presence = new FxPresence(right);
            if (switching) {
                presence.switchTo(new Region(), Effect.FADE, Effect.FADE, SECOND);
            } else {
                presence.exit(tile, Effect.FADE, SECOND);
            }
            step(0, 500, 1000);
            assertThat(tile.getParent()).isNull();
            assertThat(right.getChildren()).hasSize(switching ? 1 : 0);
        });
    }

    @Test
    void anotherPresenceLeavesItFlying() {
        flyHalfWay();
        run(() -> {
            new FxPresence(left).exit(tile, Effect.FADE, SECOND);
            assertThat(tile.getParent()).isInstanceOf(AncestorCopy.class);
        });
    }

    @Test
    void itsPlaceFollowsAChangeOfItsSize() {
        flyHalfWay();
        run(() -> tile.setPrefWidth(90));
        awaitLayout();
        awaitLayout();
        assertThat(get(() -> right.getChildren().get(0).getLayoutBounds().getWidth()))
                .isEqualTo(90);
    }

    @Test
    void aDialogThatOpensInMidFlightCoversIt() {
        flyHalfWay();
        awaitPixel(105, 10, Color.RED);
        run(() -> {
            FxModal.dialog(root, new Region(), Motion.timed(Duration.ofMillis(1), Curves.LINEAR))
                    .open();
            step(0, 1);
        });
        awaitPixel(105, 10, Color.rgb(153, 0, 0)); // Under a scrim of 40% black.
    }
}
