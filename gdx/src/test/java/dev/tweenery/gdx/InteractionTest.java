package dev.tweenery.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Input;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.ui.Button;
import dev.tweenery.color.Rgba;
import dev.tweenery.graph.InputRange;
import org.junit.jupiter.api.Test;

class InteractionTest extends StubStageFixture {
    private void mouse(InputEvent.Type type) {
        InputEvent event = new InputEvent();
        event.setType(type);
        event.setPointer(-1);
        actor.fire(event);
    }

    @Test
    void aTintFollowsTheMouseAndReturnsToWhatTheGameLastSet() {
        actor.setColor(0, 0, 0, 0.5f);
        GdxInteraction.of(actor, SECOND).tint().hover(Color.WHITE);
        stage.addActor(actor);
        mouse(InputEvent.Type.enter);
        play(0, 0, 0.5f);
        // A lightness of 0.5 is an eighth of the light, which sRGB stores as 99.
        assertThat(actor.getColor().r).isEqualTo(99 / 255f);
        assertThat(actor.getColor().a).isEqualTo(0.5f);
        play(1);
        assertThat(asksForFrames()).isFalse();
        actor.setColor(0.123f, 0, 0, 1);
        play(0);
        assertThat(actor.getColor()).isEqualTo(Color.WHITE);
        mouse(InputEvent.Type.exit);
        play(0, 0, 1);
        assertThat(actor.getColor().r).isEqualTo(0.123f);
    }

    @Test
    void aTouchPressesWhileItIsInsideAndStillReachesTheGame() {
        stage.addActor(actor);
        GdxInteraction states = GdxInteraction.of(actor, SECOND);
        assertThat(stage.touchDown(10, 390, 1, 0)).isFalse();
        play(0, 0, 1);
        assertThat(states.press().get()).isOne();
        assertThat(states.hover().get()).isZero();
        assertThat(stage.touchDragged(200, 200, 1)).isFalse();
        play(0, 0, 1);
        assertThat(states.press().get()).isZero();
        stage.touchDragged(10, 390, 1);
        play(0, 0, 1);
        assertThat(states.press().get()).isOne();
        assertThat(stage.touchUp(10, 390, 1, 0)).isFalse();
        play(0, 0, 1);
        assertThat(states.press().get()).isZero();
    }

    @Test
    void aButtonFollowsTheKeyboardUnlessDisabledHiddenOrRemoved() {
        Button button = new Button(new Button.ButtonStyle());
        stage.addActor(button);
        GdxInteraction states = GdxInteraction.of(button, SECOND);
        states.tint().focus(Color.BLUE).press(Color.RED);
        play(0);
        stage.setKeyboardFocus(button);
        play(0, 0, 1);
        assertThat(button.getColor()).isEqualTo(Color.BLUE);
        stage.keyDown(Input.Keys.SPACE);
        play(0, 0, 1);
        assertThat(button.getColor()).isEqualTo(Color.RED);
        stage.keyUp(Input.Keys.SPACE);
        button.setDisabled(true);
        play(0, 0, 1);
        assertThat(button.getColor()).isEqualTo(Color.WHITE);
        button.setDisabled(false);
        play(0, 0, 0.5f);
        button.setVisible(false);
        play(0);
        assertThat(states.focus().get()).isZero();
        button.setVisible(true);
        play(0, 0, 1);
        assertThat(button.getColor()).isEqualTo(Color.BLUE);
        button.remove();
        play(0);
        assertThat(button.getColor()).isEqualTo(Color.WHITE);
    }

    @Test
    void aColourNodeBindsToATintAndLeavesTheAlpha() {
        actor.getColor().a = 0.5f;
        GdxAnimator.value(actor, 1)
                .interpolateColor(InputRange.UNIT, Rgba.ofArgb(0), Rgba.ofArgb(0xFFFF3300))
                .bindColor(actor, GdxProperties.TINT);
        assertThat(actor.getColor()).isEqualTo(new Color(1, 0.2f, 0, 0.5f));
    }
}
