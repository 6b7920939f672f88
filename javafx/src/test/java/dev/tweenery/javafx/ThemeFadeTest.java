package dev.tweenery.javafx;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import dev.tweenery.transition.Effect;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import javafx.stage.Stage;
import org.junit.jupiter.api.Test;

class ThemeFadeTest extends WindowFixture {
    private void theme(String color) {
        root.setStyle("");
        stage.getScene().getStylesheets().setAll("data:text/css,.root{-fx-background-color:" + color + "}");
    }

    @Test
    void theOldLookFadesWhileTheNewTakesInputAndAnotherChangeCarriesOn() {
        run(() -> {
            FxThemeFade.run(SECOND, () -> theme("white"));
            step(5000, 500); // However long the change took, the fade is still to come.
        });
        awaitPixel(50, 50, Color.gray(0.5));
        movePointer(10, 10);
        await("the box is hovered", box::isHover);
        run(() -> {
            FxThemeFade.run(SECOND, () -> theme("red"));
            step(0, 500);
        });
        awaitPixel(50, 50, Color.color(0.75, 0.25, 0.25));
        run(() -> {
            step(500, 16);
            assertThat(root.getChildren()).containsExactly(box);
            assertThat(frames.isFrameRequested()).isFalse();
        });
        awaitPixel(50, 50, Color.RED);
    }

    @Test
    void everyWindowFadesWhateverItsRootUnlessItsMotionIsReduced() {
        run(() -> {
            Stage other = new Stage();
            SplitPane split = new SplitPane(new Pane());
            other.setScene(new Scene(split, 50, 50));
            other.show();
            int children = split.getChildrenUnmodifiable().size();
            animator.setReducedMotion(true);
            FxThemeFade.run(SECOND, () -> theme("white"));
            step(0, 16);
            assertThat(root.getChildren()).containsExactly(box);
            assertThat(split.getChildrenUnmodifiable()).hasSize(children + 1);
            other.close();
        });
    }

    @Test
    void aChangeThatThrowsLeavesNoPicture() {
        run(() -> {
            assertThatIllegalStateException()
                    .isThrownBy(() -> FxThemeFade.run(() -> {
                        throw new IllegalStateException("no such theme");
                    }));
            assertThat(root.getChildren()).containsExactly(box);
        });
    }

    @Test
    void aCardThatWasAwayDuringTheChangeComesBackInTheNewTheme() {
        Pane home = get(Pane::new);
        FxPresence cards = get(() -> new FxPresence(root));
        run(() -> {
            home.setId("home");
            home.setPrefSize(100, 100);
            cards.switchTo(home, Effect.FADE, Effect.FADE, BRIEF);
            step(0, 100);
            root.applyCss();
            cards.switchTo(box, Effect.FADE, Effect.FADE, BRIEF);
            step(0, 100);
            FxThemeFade.run(
                    BRIEF,
                    () -> stage.getScene().getStylesheets().add("data:text/css,%23home{-fx-background-color:lime}"));
            step(0, 100);
            cards.switchTo(home, Effect.FADE, Effect.FADE, BRIEF);
            step(0, 100);
        });
        awaitPixel(50, 50, Color.LIME);
    }
}
