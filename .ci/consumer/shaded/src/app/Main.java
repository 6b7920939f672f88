package app;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.scenes.scene2d.Stage;
import dev.tweenery.gdx.GdxAnimator;
import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.gdx.ReactActor;

public final class Main extends ApplicationAdapter {
    private Stage stage;
    private ReactActor actor;

    public static void main(String[] arguments) {
        // On macOS, GLFW otherwise needs -XstartOnFirstThread.
        Lwjgl3ApplicationConfiguration.useGlfwAsync();
        Lwjgl3ApplicationConfiguration configuration = new Lwjgl3ApplicationConfiguration();
        configuration.disableAudio(true);
        configuration.setForegroundFPS(60);
        new Lwjgl3Application(new Main(), configuration);
    }

    @Override
    public void create() {
        stage = new Stage();
        ScriptSource source = ScriptSource.resource(Main.class.getClassLoader(), "app.bundle");
        actor = new ReactActor(GdxAnimator.of(stage), source, root -> root.event("onArrive", values -> {
            System.out.println(values.get(0));
            Gdx.app.exit();
        }));
        actor.setFillParent(true);
        stage.addActor(actor);
    }

    @Override
    public void dispose() {
        actor.dispose();
    }

    @Override
    public void render() {
        stage.act();
        stage.draw();
    }
}
