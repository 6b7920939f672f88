package dev.tweenery.javafx;

import static dev.tweenery.javafx.FxProperties.OPACITY;
import static dev.tweenery.javafx.FxProperties.TRANSLATE_X;
import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.Animator;
import dev.tweenery.timeline.Timeline;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Scene;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Rectangle;
import javafx.stage.Popup;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

class SettingsTest extends WindowFixture {
    @Test
    void aDialogInheritsReducedMotionFromAnOwnerThatItGetsAfterItsFirstUse() {
        run(() -> {
            Pane card = new Pane();
            Stage dialog = new Stage();
            dialog.setScene(new Scene(card, 50, 50));
            FxAnimator.drive(dialog, frames);
            FxAnimator.animate(card, TRANSLATE_X).to(100, SECOND);
            animator.setReducedMotion(true);
            dialog.initOwner(stage);
            dialog.show();
            step(0);
            assertThat(card.getTranslateX()).isEqualTo(100);
            animator.setReducedMotion(false);
            assertThat(FxAnimator.of(card).isReducedMotion()).isFalse();
            dialog.close();
        });
    }

    @Test
    void aPopupInheritsFromTheWindowThatShowsIt() {
        run(() -> {
            Rectangle content = new Rectangle(10, 10);
            Popup popup = new Popup();
            popup.getContent().add(content);
            animator.setReducedMotion(true);
            assertThat(FxAnimator.of(content).isReducedMotion()).isFalse();
            popup.show(stage);
            assertThat(FxAnimator.of(content).isReducedMotion()).isTrue();
            popup.hide();
        });
    }

    /** One test, because nothing takes the application's setting back. */
    @Test
    void theSystemsSettingYieldsToTheApplicationsAndThatToTheWindows() {
        run(() -> {
            int version =
                    Runtime.Version.parse(System.getProperty("javafx.version")).feature();
            assertThat(ReducedMotion.setting().isPresent()).isEqualTo(version >= 24);

            SimpleBooleanProperty system = new SimpleBooleanProperty();
            FxEngine.follow(FxEngine.get(), system);
            FxAnimator.animate(box, TRANSLATE_X).to(100, SECOND);
            try {
                Animator onThePulse = FxAnimator.of(new Stage());
                system.set(true);
                assertThat(onThePulse.isReducedMotion()).isTrue();
                assertThat(animator.isReducedMotion()).as("on a manual clock").isFalse();
                FxAnimator.setReducedMotion(false);
                assertThat(onThePulse.isReducedMotion()).isFalse();
                FxAnimator.setReducedMotion(true);
                step(0);
                assertThat(box.getTranslateX()).isEqualTo(100);
                assertThat(FxAnimator.of(new Pane()).isReducedMotion()).isTrue();
                animator.setReducedMotion(false);
                assertThat(FxAnimator.of(box).isReducedMotion()).isFalse();
            } finally {
                FxAnimator.setReducedMotion(false);
            }
        });
    }

    @Test
    void aToastKeepsItsPauseUnderReducedMotion() {
        run(() -> {
            animator.setReducedMotion(true);
            box.setOpacity(0);
            FxAnimator.of(box)
                    .play(Timeline.sequence(
                            Timeline.animate(box, OPACITY).to(1, BRIEF),
                            Timeline.pause(Duration.ofSeconds(3)),
                            Timeline.animate(box, OPACITY).to(0, BRIEF)));
            step(0, 750, 750);
            assertThat(box.getOpacity()).isEqualTo(1);
            step(2000, 16);
            assertThat(box.getOpacity()).isZero();
        });
    }

    @Test
    void aRunFromBeforeTheWindowReportsToTheWindowsErrorHandler() {
        run(() -> {
            List<Throwable> handled = new ArrayList<>();
            RuntimeException failure = new RuntimeException("from onEnd");
            animator.scheduler().setErrorHandler(handled::add);
            Pane card = new Pane();
            FxAnimator.animate(card, OPACITY).from(0, SECOND).onEnd(reason -> {
                throw failure;
            });
            root.getChildren().add(card);
            step(0, 1000);
            assertThat(handled).containsExactly(failure);
        });
    }
}
