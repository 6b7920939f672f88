package dev.tweenery.react.gdx;

import com.badlogic.gdx.Gdx;
import dev.tweenery.react.view.Clipboard;
import java.util.Objects;

/** The clipboard of the game's backend. */
final class GameClipboard implements Clipboard {
    @Override
    public String read() {
        return Objects.requireNonNullElse(Gdx.app.getClipboard().getContents(), "");
    }

    @Override
    public boolean write(String text) {
        Gdx.app.getClipboard().setContents(text);
        return true;
    }
}
