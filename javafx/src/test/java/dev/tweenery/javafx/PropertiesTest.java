package dev.tweenery.javafx;

import static dev.tweenery.javafx.FxProperties.BACKGROUND;
import static dev.tweenery.javafx.FxProperties.FILL;
import static dev.tweenery.javafx.FxProperties.OPACITY;
import static dev.tweenery.javafx.FxProperties.SCALE;
import static dev.tweenery.javafx.FxProperties.TRANSLATE_X;
import static dev.tweenery.javafx.FxProperties.VVALUE;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.controller.AnimationController;
import dev.tweenery.curve.Curves;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.EndReason;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;
import dev.tweenery.physics.Spring;
import dev.tweenery.timeline.Timeline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.binding.DoubleBinding;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.geometry.Insets;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.Background;
import javafx.scene.layout.BackgroundFill;
import javafx.scene.layout.CornerRadii;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.scene.paint.LinearGradient;
import javafx.scene.shape.Rectangle;
import org.junit.jupiter.api.Test;

class PropertiesTest extends WindowFixture {
    @Test
    void aNodeIsDrawnWhereTheClockSays() {
        run(() -> {
            FxAnimator.animate(box, TRANSLATE_X).to(200, SECOND);
            step(0, 500);
        });
        awaitEdge(100, 10);
        run(() -> {
            FxAnimator.animate(box.fillProperty()).to(Color.TRANSPARENT, SECOND);
            step(500);
            step(500);
        });
        // Transparent lends no colour, so this is red at half alpha.
        awaitPixel(210, 10, Color.color(0.5, 0, 0));
    }

    @Test
    void aConstantAndThePropertyItselfTakeOverFromEachOther() {
        run(() -> {
            Playback first = FxAnimator.animate(box, TRANSLATE_X).to(100, SECOND);
            Playback fill = FxAnimator.animate(box.fillProperty()).to(Color.BLUE, SECOND);
            Playback scale = FxAnimator.animate(box, SCALE).to(2, SECOND);
            step(0, 500);
            Playback second = FxAnimator.animate(box.translateXProperty()).to(0, Motion.spring(Spring.SMOOTH));
            assertThat(animator.velocity(box, TRANSLATE_X)).isCloseTo(100, within(1e-3));
            animator.play(Timeline.parallel(
                    Timeline.animate(box, TRANSLATE_X).to(7, SECOND),
                    Timeline.animate(box, FILL).to(Color.GOLD, SECOND)));
            FxAnimator.animate(box.scaleYProperty()).snapTo(3);
            step(1000, 1000);
            assertThat(List.of(first, second, fill))
                    .allSatisfy(run -> assertThat(run.endReason()).contains(EndReason.INTERRUPTED));
            assertThat(scale.endReason()).contains(EndReason.INTERRUPTED);
            assertThat(List.of(box.getTranslateX(), box.getScaleY(), box.getFill()))
                    .isEqualTo(List.of(7.0, 3.0, Color.GOLD));
        });
    }

    @Test
    void anyWritablePropertyMoves() {
        run(() -> {
            SimpleIntegerProperty score = new SimpleIntegerProperty();
            FxAnimator.animate(box, score).to(10, SECOND);
            FxAnimator.animate(root.paddingProperty(), FxConverters.INSETS).to(new Insets(100), SECOND);
            animator.play(FxAnimator.timeline(box.arcWidthProperty()).to(50, SECOND));
            step(0, 260);
            assertThat(score.get()).isEqualTo(3);
            assertThat(root.getPadding().getLeft()).isCloseTo(26, within(1e-9));
            assertThat(box.getArcWidth()).isCloseTo(13, within(1e-6));
        });
    }

    @Test
    void whatCannotBeAnimatedIsRefusedWithTheReason() {
        run(() -> {
            box.opacityProperty().bind(root.opacityProperty());
            String bound = "cannot animate opacity, because it is bound";
            assertThatThrownBy(() -> FxAnimator.animate(box, OPACITY).to(0, SECOND))
                    .hasMessageStartingWith(bound);
            assertThatThrownBy(() -> FxAnimator.animate(box.opacityProperty()).to(0, SECOND))
                    .hasMessageStartingWith(bound);
            box.setFill(LinearGradient.valueOf("red, blue"));
            assertThatThrownBy(() -> FxAnimator.animate(box, FILL).to(Color.RED, SECOND))
                    .hasMessageContaining("LinearGradient");
            assertThatThrownBy(() -> FxAnimator.animate(new SimpleIntegerProperty()))
                    .hasMessageContaining("animate(node, property)");
        });
        assertThatIllegalStateException().isThrownBy(() -> FxAnimator.of(box)).withMessageContaining("runLater");
    }

    @Test
    void aComputedSizeStartsFromThePresentOneAndABackgroundKeepsItsCorners() {
        Pane card = get(() -> new Pane(new Rectangle(40, 40)));
        run(() -> root.getChildren().add(card));
        awaitLayout();
        run(() -> {
            card.setBackground(new Background(new BackgroundFill(Color.RED, new CornerRadii(8), null)));
            FxAnimator.animate(card.prefWidthProperty()).to(140, SECOND);
            FxAnimator.animate(card, BACKGROUND).snapTo(Color.BLUE);
            step(0, 500);
            assertThat(card.getPrefWidth()).isCloseTo(90, within(1e-9));
            assertThat(card.getBackground().getFills())
                    .containsExactly(new BackgroundFill(Color.BLUE, new CornerRadii(8), null));
        });
    }

    @Test
    void aScrollPanesOvershootStaysInRange() {
        run(() -> {
            ScrollPane pane = new ScrollPane();
            root.getChildren().add(pane);
            FxAnimator.animate(pane, VVALUE).to(1, Motion.timed(Duration.ofSeconds(1), Curves.EASE_OUT_BACK));
            step(0, 700);
            assertThat(pane.getVvalue()).isEqualTo(1);
        });
    }

    @Test
    void animatedValuesCanBeBoundToAndObserved() {
        List<Number> seen = new ArrayList<>();
        run(() -> {
            AnimatedDouble progress = animator.value(0);
            DoubleBinding x = FxBindings.of(progress.times(100));
            box.translateXProperty().bind(x.add(5));
            x.addListener((value, was, is) -> seen.add(is));
            AnimationController controller = new AnimationController(animator, Duration.ofSeconds(1));
            box.translateYProperty().bind(FxBindings.of(controller).map(t -> t * 80));
            progress.animateTo(1, SECOND);
            controller.forward();
            step(0, 250, 250);
            x.dispose();
            step(250);
        });
        awaitEdge(55, 60);
        assertThat(seen).containsExactly(25.0, 50.0);
    }

    @Test
    void theNumbersOfTwoNodesCanBeCombined() {
        run(() -> {
            Rectangle unadded = new Rectangle();
            AnimatedDouble a = FxAnimator.value(root, 0);
            AnimatedDouble b = FxAnimator.value(unadded, 0);
            a.plus(b).bind(box, TRANSLATE_X);
            a.animateTo(30, SECOND);
            b.animateTo(40, SECOND);
            root.getChildren().add(unadded);
            step(0, 500);
            assertThat(box.getTranslateX()).isCloseTo(35, within(1e-9));
        });
    }

    @Test
    void aRunSuspendsABindingUntilItsSourceNextChanges() {
        run(() -> {
            AnimatedDouble scroll = animator.value(0);
            scroll.times(0.5).bind(box, TRANSLATE_X);
            scroll.animateTo(400, SECOND);
            step(0, 500);
            Playback run = FxAnimator.animate(box.translateXProperty()).to(-56, SECOND);
            step(0, 500, 500, 500);
            assertThat(run.endReason()).contains(EndReason.FINISHED);
            assertThat(box.getTranslateX()).isEqualTo(-56);
            scroll.set(20);
            step(16);
            assertThat(box.getTranslateX()).isEqualTo(10);
        });
    }

    @Test
    void pulsesThatAreRepeatedInMidFlightDoNotDrift() {
        run(() -> {
            for (int click = 0; click < 5; click++) {
                FxAnimator.animate(box, SCALE).to(1.2, SECOND.repeat(2).alternate());
                step(0, 400);
                assertThat(box.getScaleX()).isGreaterThan(1);
            }
            step(5000);
            assertThat(box.getScaleX()).isEqualTo(1);
        });
    }

    @Test
    void aCurveWorksAsAnInterpolator() {
        assertThat(FxConverters.interpolator(t -> t * t).interpolate(10.0, 20.0, 0.5))
                .isEqualTo(12.5);
    }
}
