package dev.tweenery.javafx;

import static dev.tweenery.javafx.FxProperties.BACKGROUND;
import static dev.tweenery.javafx.FxProperties.FILL;
import static dev.tweenery.javafx.FxProperties.OPACITY;
import static dev.tweenery.javafx.FxProperties.PREF_WIDTH;
import static dev.tweenery.javafx.FxProperties.SCALE;
import static dev.tweenery.javafx.FxProperties.TEXT_FILL;
import static dev.tweenery.javafx.FxProperties.TRANSLATE_X;
import static dev.tweenery.javafx.FxProperties.TRANSLATION;
import static java.nio.charset.StandardCharsets.UTF_8;
import static java.time.Duration.ofMillis;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.gesture.Drag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.timeline.Timeline;
import dev.tweenery.transition.Effect;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.function.DoubleSupplier;
import javafx.css.PseudoClass;
import javafx.geometry.Point2D;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

/** A running animation survives a restyling, and at rest the style sheet wins. */
class RestylingTest extends WindowFixture {
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");
    private static final String RULES = "-fx-translate-x: 7; -fx-translate-y: 7; -fx-scale-y: 7; -fx-opacity: 0.7;"
            + " -fx-stroke-width: 7; -fx-fill: blue; -fx-text-fill: blue; -fx-pref-width: 7;";

    @Test
    void aRunSurvivesWhileItIsDelayedMovingOrPaused() {
        run(() -> {
            box.setTranslateX(20);
            Playback run = FxAnimator.animate(box, TRANSLATE_X).to(120, SECOND.delayed(ofMillis(500)));
            assertSurvives(box, box::getTranslateX, 20);
            step(0, 750);
            assertSurvives(box, box::getTranslateX, 45);
            run.pause();
            step(100);
            assertSurvives(box, box::getTranslateX, 45);
            run.resume();
            step(0, 1000);
            assertThat(box.getTranslateX()).isEqualTo(120);
            restyle(box, RULES);
            assertThat(box.getTranslateX()).isEqualTo(7);
        });
    }

    @Test
    void soDoSpringsWholesAndAnyPropertyOfANode() {
        run(() -> {
            FxAnimator.animate(box, SCALE).to(2, Motion.spring(ofMillis(800), 0));
            FxAnimator.animate(box, TRANSLATION).to(new Point2D(100, 200), SECOND);
            FxAnimator.animate(box.strokeWidthProperty()).to(5, SECOND);
            FxAnimator.animate(box, FILL).to(Color.WHITE, SECOND);
            step(0, 250);
            assertThat(box.getScaleY()).isStrictlyBetween(1.1, 1.9);
            assertSurvives(box, box::getScaleY, box.getScaleX());
            assertSurvives(box, box::getTranslateY, 50);
            assertSurvives(box, box::getStrokeWidth, 2);
            assertSurvives(box, () -> ((Color) box.getFill()).getRed(), ((Color) box.getFill()).getRed());
        });
    }

    @Test
    void aTimelineSurvivesBeforeAndAfterItsMoveOfAProperty() {
        run(() -> {
            Timeline wait = Timeline.animate(box, TRANSLATE_X).to(100, SECOND);
            animator.play(Timeline.sequence(wait, Timeline.animate(box, OPACITY).to(0, SECOND)));
            step(0, 500);
            assertSurvives(box, box::getOpacity, 1);
            step(1000);
            assertSurvives(box, box::getOpacity, 0.5);
            assertSurvives(box, box::getTranslateX, 100);
            step(1000);
            restyle(box, RULES);
            assertThat(box.getOpacity()).isEqualTo(0.7);
        });
    }

    @Test
    void aBindingSurvivesUntilItIsClosed() {
        run(() -> {
            AnimatedDouble value = FxAnimator.value(box, 1);
            var binding = value.bind(box, OPACITY);
            step(16);
            assertSurvives(box, box::getOpacity, 1);
            value.set(0.25);
            step(16);
            assertSurvives(box, box::getOpacity, 0.25);
            binding.close();
            restyle(box, RULES);
            assertThat(box.getOpacity()).isEqualTo(0.7);
        });
    }

    @Test
    void aDragSurvivesWhileThePointerIsStill() {
        run(() -> {
            Drag drag = FxDrag.horizontal(box, DragAxis.between(0, 300));
            drag.press(0, 0, 0);
            drag.move(50, 0, 10_000_000);
            drag.move(80, 0, 20_000_000);
            step(16);
            assertThat(box.getTranslateX()).isGreaterThan(20);
            assertSurvives(box, box::getTranslateX, box.getTranslateX());
        });
    }

    @Test
    void neitherListenersNorTheLayoutNorTheScreenSeeTheStyleSheetsValue() {
        Region bar = new Region();
        List<Number> heard = new ArrayList<>();
        run(() -> {
            bar.setPrefSize(100, 10);
            root.getChildren().add(bar);
            FxAnimator.animate(bar, PREF_WIDTH).to(200, SECOND);
            FxAnimator.animate(box, TRANSLATE_X).to(200, SECOND);
            step(0, 500);
            bar.prefWidthProperty().addListener((property, was, is) -> heard.add(is));
            root.getStylesheets()
                    .setAll(sheet("* { -fx-pref-width: 7 } Rectangle { -fx-translate-x: 7; -fx-fill: lime }"));
        });
        awaitPixel(100, 15, Color.LIME);
        assertThat(get(bar::getWidth)).isEqualTo(150);
        assertThat(heard).isSubsetOf(150.0);
    }

    @Test
    void aControlKeepsItsAnimatedColoursAndTakesTheRestOfItsStyle() {
        run(() -> {
            Label label = new Label("text");
            root.getChildren().add(label);
            restyle(label, "-fx-background-color: red; -fx-text-fill: red");
            FxAnimator.animate(label, BACKGROUND).to(Color.WHITE, SECOND);
            FxAnimator.animate(label, TEXT_FILL).to(Color.WHITE, SECOND);
            step(0, 500);
            var halfway = label.getTextFill();
            restyle(label, "-fx-background-color: blue; -fx-background-radius: 9; -fx-text-fill: blue");
            var fill = label.getBackground().getFills().get(0);
            assertThat(List.of(fill.getFill(), label.getTextFill())).containsOnly(halfway);
            assertThat(fill.getRadii().getTopLeftHorizontalRadius()).isEqualTo(9);
        });
    }

    @Test
    void aRuleThatEndsNeverBringsBackAValueFromMidFlight() {
        run(() -> {
            root.getStylesheets().setAll(sheet("*:lit { -fx-opacity: 0.7 } *:lit:pressed { -fx-opacity: 0.5 }"));
            root.applyCss();
            FxAnimator.animate(box, OPACITY).to(0, SECOND);
            step(0, 500);
            light(box, true);
            step(600);
            light(box, false);
            light(box, true);
            assertThat(box.getOpacity()).isEqualTo(0.7);
            light(box, false);
            assertThat(box.getOpacity()).isZero();
            box.pseudoClassStateChanged(PseudoClass.getPseudoClass("pressed"), true);
            light(box, true);
        });
        assertThat(get(box::getOpacity)).as("a rule that has that very value").isEqualTo(0.5);
    }

    @Test
    void theApplicationsOwnWriteStands() {
        run(() -> {
            FxAnimator.animate(box, TRANSLATE_X).to(100, SECOND).pause();
            box.setTranslateX(33);
            assertSurvives(box, box::getTranslateX, 33);
        });
    }

    @Test
    void anEntranceGoesOnOverTheNewStyle() {
        run(() -> {
            Region row = new Region();
            VBox column = new VBox();
            column.setPrefSize(100, 200);
            VBox.setVgrow(row, Priority.ALWAYS);
            root.getChildren().add(column);
            root.layout();
            new FxPresence(column).enter(row, Effect.COLLAPSE.and(Effect.FADE), SECOND);
            step(0, 500);
            restyle(row, "-fx-max-height: 120; -fx-opacity: 0.7");
            assertThat(row.getMaxHeight()).isCloseTo(60, within(1e-6));
            assertThat(row.getClip().getOpacity()).isCloseTo(0.5, within(1e-6));
            step(600);
            assertThat(row.getMaxHeight()).isEqualTo(120);
            assertThat(row.getOpacity()).isEqualTo(0.7);
        });
    }

    /** Restyles in every way there is, and back. */
    private void assertSurvives(Node node, DoubleSupplier value, double expected) {
        List<Runnable> restylings = List.of(
                () -> node.setStyle(RULES),
                () -> node.setStyle(""),
                () -> root.getStylesheets().setAll(sheet("Rectangle:lit, .marked {" + RULES + "}")),
                () -> node.pseudoClassStateChanged(LIT, true),
                () -> node.pseudoClassStateChanged(LIT, false),
                () -> node.getStyleClass().add("marked"),
                () -> root.getStylesheets().setAll(sheet(".marked {" + RULES.replace('7', '6') + "}")),
                () -> node.getStyleClass().clear(),
                () -> root.getStylesheets().clear());
        for (int i = 0; i < restylings.size(); i++) {
            restylings.get(i).run();
            root.applyCss();
            assertThat(value.getAsDouble()).as("after restyling " + i).isCloseTo(expected, within(1e-6));
        }
    }

    private void restyle(Node node, String style) {
        node.setStyle(style);
        root.applyCss();
    }

    private void light(Node node, boolean lit) {
        node.pseudoClassStateChanged(LIT, lit);
        root.applyCss();
    }

    private static String sheet(String css) {
        return "data:text/css;base64," + Base64.getEncoder().encodeToString(css.getBytes(UTF_8));
    }
}
