package dev.tweenery.examples.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Skin;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;

/** A game's camp menu: a {@link CampScreen} of stock widgets, which {@link CampMotion} animates. */
@SuppressWarnings("NullAway.Init") // libGDX has no graphics until create().
public final class GdxExample extends ApplicationAdapter {
    private Skin skin;
    private Stage stage;

    /** Opens the window. */
    public static void main(String[] args) {
        // On macOS, GLFW otherwise needs -XstartOnFirstThread.
        Lwjgl3ApplicationConfiguration.useGlfwAsync();
        Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
        config.setTitle("Tweenery on libGDX");
        config.setWindowedMode(640, 400);
        config.setForegroundFPS(60);
        config.disableAudio(true);
        new Lwjgl3Application(new GdxExample(), config);
    }

    @Override
    public void create() {
        skin = CampSkin.create();
        stage = new Stage(new FitViewport(640, 400));
        Gdx.input.setInputProcessor(stage);
        CampMotion.install(new CampScreen(stage, skin));
    }

    @Override
    public void render() {
        ScreenUtils.clear(CampSkin.NIGHT);
        stage.act();
        stage.draw();
    }

    @Override
    public void resize(int width, int height) {
        stage.getViewport().update(width, height, true);
    }

    @Override
    public void dispose() {
        stage.dispose();
        skin.dispose();
    }
}
