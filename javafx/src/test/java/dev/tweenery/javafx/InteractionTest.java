package dev.tweenery.javafx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.color.Rgba;
import dev.tweenery.graph.InputRange;
import javafx.css.StyleOrigin;
import javafx.css.StyleableProperty;
import javafx.geometry.Insets;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Background;
import javafx.scene.layout.Pane;
import javafx.scene.paint.Color;
import org.junit.jupiter.api.Test;

class InteractionTest extends WindowFixture {
    @Test
    void aBackgroundFollowsThePointerAndStaysTheStyleSheets() {
        Pane card = get(Pane::new);
        movePointer(300, 150);
        run(() -> {
            card.setPrefSize(100, 100);
            card.setStyle("-fx-background-color: black");
            root.getChildren().add(card);
            FxInteraction.of(card, SECOND).background().hover(Color.WHITE).press(Color.RED);
        });
        awaitLayout();
        movePointer(50, 50);
        run(() -> step(0, 500));
        // A lightness of 0.5 is an eighth of the light, which sRGB stores as 99.
        awaitPixel(50, 50, Color.grayRgb(99));
        press();
        run(() -> {
            step(0, 1000);
            card.setStyle("-fx-background-color: blue");
        });
        awaitLayout();
        awaitPixel(50, 50, Color.RED);
        release();
        run(() -> {
            root.setVisible(false);
            assertThat(card.getBackground().getFills().get(0).getFill()).isEqualTo(Color.BLUE);
            assertThat(((StyleableProperty<?>) card.backgroundProperty()).getStyleOrigin())
                    .isEqualTo(StyleOrigin.INLINE);
        });
    }

    @Test
    void theSpaceBarPressesAStockButtonWhichThenHasItsThemeAgain() {
        Button button = get(() -> new Button("Send"));
        movePointer(300, 150);
        run(() -> root.getChildren().add(button));
        awaitLayout();
        run(() -> {
            Background own = button.getBackground();
            Insets insets = button.getInsets();
            FxInteraction states = FxInteraction.of(button, SECOND);
            states.background().press(Color.RED);
            states.foreground().press(Color.WHITE);
            states.border().press(Color.BLUE);
            button.requestFocus();
            button.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.SPACE, false, false, false, false));
            step(0, 1000);
            assertThat(button.getTextFill()).isEqualTo(Color.WHITE);
            assertThat(button.getBorder().getStrokes().get(0).getTopStroke()).isEqualTo(Color.BLUE);
            assertThat(button.getInsets()).isEqualTo(insets);
            button.setDisable(true);
            step(0, 1000, 16);
            assertThat(button.getBackground()).isSameAs(own);
            assertThat(button.getBorder()).isNull();
            assertThat(((StyleableProperty<?>) button.backgroundProperty()).getStyleOrigin())
                    .isEqualTo(StyleOrigin.USER_AGENT);
            assertThat(frames.isFrameRequested()).isFalse();
        });
    }

    @Test
    void aLookedUpColourFollowsTheStyleSheet() {
        Button button = get(() -> new Button("Send"));
        run(() -> {
            root.getChildren().add(button);
            FxInteraction.of(button, SECOND).foreground().press("-fx-accent");
            for (String accent : new String[] {"#0096c9", "#ff8800"}) {
                root.applyCss();
                button.arm();
                step(0, 1000);
                assertThat(button.getTextFill()).isEqualTo(Color.web(accent));
                button.disarm();
                step(0, 1000);
                stage.getScene().getStylesheets().setAll("data:text/css,.root%7B-fx-accent:%23ff8800%7D");
            }
        });
    }

    @Test
    void aColourNodeBindsToAFill() {
        run(() -> {
            FxAnimator.value(box, 1)
                    .interpolateColor(InputRange.UNIT, Rgba.ofArgb(0), Rgba.ofArgb(0xFF123456))
                    .bindColor(box, FxProperties.FILL);
            assertThat(box.getFill()).isEqualTo(Color.web("#123456"));
        });
    }
}
