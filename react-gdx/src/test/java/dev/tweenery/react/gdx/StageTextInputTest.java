package dev.tweenery.react.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input.Keys;
import dev.tweenery.gdx.testing.TestGame;
import dev.tweenery.react.view.EditableText;
import java.awt.Rectangle;
import java.io.IOException;
import org.junit.jupiter.api.Test;

/** Real keys and the real clipboard. */
class StageTextInputTest extends GameRig {
    @Test
    void keysTypeBeforeTheCaretAndTheClipboardIsTheBackends() throws IOException {
        show("", """
                <Native.TextInput autoFocus cursorColor='lime' style={[at(10, 10, 300, 60), { color: 'red', fontSize: 40 }]} />""");
        game.movePointer(350, 50);

        TestGame.xdotool("type", "Hi M");
        game.await("the text", () -> field().text().equals("Hi M"));
        Screenshot shot = shoot();
        Rectangle ink = shot.boundsOf(RED);
        assertThat(shot.boundsOf(LIME).x - ink.getMaxX())
                .as("the gap before the caret")
                .isBetween(0.0, 6.0);

        TestGame.xdotool("keydown", "ctrl", "key", "a", "key", "x", "keyup", "ctrl");
        game.await("the cut", () -> field().text().isEmpty());
        assertThat(game.get(() -> Gdx.app.getClipboard().getContents())).isEqualTo("Hi M");
        game.run(() -> Gdx.app.getClipboard().setContents("née"));
        // As when a whole shortcut falls within one frame, libGDX no longer says that Control is down.
        game.await("the release", () -> !Gdx.input.isKeyPressed(Keys.CONTROL_LEFT));
        game.run(() -> {
            stage.keyDown(Keys.CONTROL_LEFT);
            stage.keyDown(Keys.V);
            stage.keyUp(Keys.V);
            stage.keyUp(Keys.CONTROL_LEFT);
        });
        assertThat(game.get(() -> field().text())).isEqualTo("née");
    }

    private EditableText field() {
        return root().view().child(0).child(0).editableText();
    }
}
