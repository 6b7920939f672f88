package dev.tweenery.javafx;

import static dev.tweenery.javafx.FxProperties.OPACITY;
import static dev.tweenery.javafx.FxProperties.TRANSLATE_X;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.transition.Effect;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.scene.Group;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Rectangle;
import javafx.scene.transform.Rotate;
import javafx.scene.transform.Scale;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

class OverlayTest extends WindowFixture {
    private static Color red(double share) {
        return Color.color(share, 0, 0);
    }

    private void enterHalfWay(Node child, Effect effect) {
        root.getChildren().clear();
        new FxPresence(root).enter(child, effect, SECOND);
        step(0, 500);
    }

    @Test
    void aButtonThatHasEnteredDimsWhenDisabled() {
        run(() -> {
            Button button = new Button();
            enterHalfWay(button, Effect.FADE);
            step(500);
            button.setDisable(true);
            root.applyCss();
            assertThat(button.getOpacity()).isEqualTo(0.4);
        });
    }

    @Test
    void aButtonThatIsDisabledInMidEntranceDimsAndRecovers() {
        Button button = get(Button::new);
        run(() -> {
            button.setStyle("-fx-background-color: red");
            button.setPrefSize(40, 30);
            enterHalfWay(button, Effect.FADE);
        });
        awaitPixel(20, 15, red(0.5));
        run(() -> button.setDisable(true));
        awaitPixel(20, 15, red(0.2));
        run(() -> step(500));
        awaitPixel(20, 15, red(0.4));
        run(() -> button.setDisable(false));
        awaitPixel(20, 15, red(1));
    }

    @Test
    void aBoundOpacityIsFadedAndStaysBound() {
        SimpleDoubleProperty opacity = new SimpleDoubleProperty(0.8);
        run(() -> {
            box.opacityProperty().bind(opacity);
            enterHalfWay(box, Effect.FADE);
        });
        awaitPixel(10, 10, red(0.4));
        run(() -> {
            opacity.set(0.6);
            step(250);
        });
        awaitPixel(10, 10, red(0.45));
        run(() -> step(250));
        awaitPixel(10, 10, red(0.6));
        assertThat(get(box::isCache)).isFalse();
    }

    @Test
    void runsAndMovesDuringAnEntranceRestWhereTheyWouldWithoutIt() {
        run(() -> {
            box.setLayoutX(100);
            enterHalfWay(box, Effect.FADE.and(Effect.slide(-80, 0)));
            FxAnimator.animate(box, TRANSLATE_X).by(50, SECOND);
            FxAnimator.animate(box, OPACITY).from(0, SECOND);
            box.setLayoutX(box.getLayoutX() + 40);
            step(0, 500);
        });
        awaitPixel(166, 10, red(0.5));
        run(() -> step(500));
        awaitEdge(190, 10);
    }

    @Test
    void theApplicationKeepsItsClipDuringAFade() {
        Rectangle first = new Rectangle(10, 20);
        Circle second = new Circle(15, 10, 4);
        run(() -> {
            box.setClip(first);
            enterHalfWay(box, Effect.FADE);
        });
        awaitPixel(5, 10, red(0.5));
        awaitPixel(15, 10, Color.BLACK);
        run(() -> box.setClip(second));
        awaitPixel(15, 10, red(0.5));
        awaitPixel(5, 10, Color.BLACK);
        run(() -> box.setClip(null));
        awaitPixel(5, 10, red(0.5));
        run(() -> {
            box.setClip(first);
            step(500);
            assertThat(box.getClip()).isSameAs(first);
            assertThat(first.getClip()).isNull();
            assertThat(second.getClip()).isNull();
        });
    }

    @Test
    void aFadeWithinAFadeWithinATranslucentGroupMultipliesOnce() {
        run(() -> {
            Pane page = new Pane();
            Group group = new Group(page);
            Pane dimmed = new Pane(group);
            dimmed.setOpacity(0.8);
            new FxPresence(page).enter(box, Effect.FADE, SECOND);
            enterHalfWay(dimmed, Effect.FADE);
        });
        awaitPixel(10, 10, red(0.2));
        run(() -> step(250));
        awaitPixel(10, 10, red(0.45));
    }

    @Test
    void aTurnedAndScaledNodeFadesFrameByFrame() {
        run(() -> {
            box.setRotate(30);
            box.setScaleX(8);
            enterHalfWay(box, Effect.FADE.and(Effect.scale(0.8)));
        });
        awaitPixel(10, 10, red(0.5));
        run(() -> step(250));
        awaitPixel(10, 10, red(0.75));
    }

    @Test
    void aSlideIsInTheParentsUnitsWhateverTransformsTheApplicationSets() {
        run(() -> {
            enterHalfWay(box, Effect.slide(100, 0));
            Scale scale = new Scale(2, 3);
            Rotate turn = new Rotate(70);
            box.getTransforms().setAll(scale, turn);
            step(250);
            assertThat(box.localToParent(0, 0).distance(25, 0)).isCloseTo(0, within(1e-6));
            step(250);
            assertThat(box.getTransforms()).containsExactly(scale, turn);
        });
    }

    @Test
    void anEntranceAndAGlideAddUpInOneTransform() {
        HBox row = get(HBox::new);
        run(() -> {
            root.getChildren().setAll(row);
            FxLayoutTransition.install(row, SECOND);
            new FxPresence(row).enter(box, Effect.slide(0, 100), SECOND);
        });
        awaitLayout();
        run(() -> row.getChildren().add(0, new Rectangle(200, 1)));
        awaitLayout();
        run(() -> {
            step(0, 500);
            assertThat(box.getTransforms()).hasSize(1);
        });
        awaitEdge(100, 51);
        awaitPixel(100, 49, Color.BLACK);
    }

    @Test
    void anEntranceFromBeforeTheFirstShowingIsSeen() {
        run(() -> {
            Pane page = new Pane();
            new FxPresence(page).enter(box, Effect.slide(100, 0), SECOND);
            Stage late = new Stage();
            FxAnimator.drive(late, frames);
            late.setScene(new Scene(page, 50, 50));
            step(0, 5000);
            late.show();
            step(0, 250);
            late.close();
            assertThat(box.getBoundsInParent().getMinX()).isCloseTo(75, within(1e-6));
        });
    }

    @Test
    void aWindowThatClosesInMidEntranceComesBackWhole() {
        run(() -> {
            enterHalfWay(box, Effect.FADE.and(Effect.slide(100, 0)));
            stage.close();
            step(250, 1000);
            assertThat(frames.isFrameRequested()).isFalse();
            stage.show();
        });
        awaitPixel(1, 10, Color.RED);
    }
}
