package app;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.scenes.scene2d.Stage;
import dev.tweenery.lottie.Lottie;
import dev.tweenery.vector.gdx.LottieActor;
import java.nio.charset.StandardCharsets;

public final class Main extends ApplicationAdapter {
    private static final String SQUARE = """
            {"v": "5.7.0", "fr": 60, "ip": 0, "op": 6, "w": 10, "h": 10, "layers": [
              {"ty": 1, "ip": 0, "op": 6, "st": 0, "ks": {}, "sw": 10, "sh": 10, "sc": "#000064"}]}
            """;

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
        LottieActor actor = new LottieActor(Lottie.read(SQUARE.getBytes(StandardCharsets.UTF_8)));
        stage.addActor(actor);
        actor.player().play().onEnd(reason -> {
            System.out.println(100 * actor.player().progress());
            Gdx.app.exit();
        });
    }

    @Override
    public void render() {
        stage.act();
        stage.draw();
    }
}
