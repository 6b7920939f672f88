package app;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import dev.tweenery.curve.Curves;
import dev.tweenery.gdx.GdxAnimator;
import dev.tweenery.gdx.GdxProperties;
import dev.tweenery.motion.Motion;
import java.time.Duration;

public final class Main extends ApplicationAdapter {
    private Stage stage;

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
        Actor actor = new Actor();
        stage.addActor(actor);
        GdxAnimator.animate(actor, GdxProperties.X)
                .to(100, Motion.timed(Duration.ofMillis(100), Curves.LINEAR))
                .onEnd(reason -> {
                    System.out.println(actor.getX());
                    Gdx.app.exit();
                });
    }

    @Override
    public void render() {
        stage.act();
        stage.draw();
    }
}
