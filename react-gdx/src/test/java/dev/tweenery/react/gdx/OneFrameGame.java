package dev.tweenery.react.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.scenes.scene2d.Stage;
import dev.tweenery.gdx.GdxAnimator;
import dev.tweenery.react.ScriptSource;
import java.nio.file.Path;
import java.time.Duration;

/** A whole game, for a process of its own, that ends once it has drawn a component. */
final class OneFrameGame extends ApplicationAdapter {
    private final Path file;
    private Stage stage;
    private ReactActor actor;

    private OneFrameGame(Path file) {
        this.file = file;
    }

    public static void main(String[] args) {
        // On macOS, GLFW otherwise needs -XstartOnFirstThread.
        Lwjgl3ApplicationConfiguration.useGlfwAsync();
        Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
        config.setForegroundFPS(10);
        config.disableAudio(true);
        new Lwjgl3Application(new OneFrameGame(Path.of(args[0])), config);
    }

    @Override
    public void create() {
        stage = new Stage();
        actor = new ReactActor(
                GdxAnimator.of(stage),
                ScriptSource.file(file),
                root -> root.component(Swatch.COMPONENT).timeLimit(Duration.ofMinutes(2)));
        actor.setFillParent(true);
        stage.addActor(actor);
    }

    @Override
    public void render() {
        stage.act();
        stage.draw();
        if (actor.root().orElseThrow().isLoaded()) {
            Gdx.app.exit();
        }
    }

    @Override
    public void dispose() {
        actor.dispose();
        stage.dispose();
    }
}
