package dev.tweenery.examples.tutorials;

import static java.time.Duration.ofMillis;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.glutils.ShapeRenderer;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import dev.tweenery.Animator;
import dev.tweenery.gdx.GdxAnimator;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.gdx.ReactActor;
import java.nio.file.Path;

public final class ReactQuest extends ApplicationAdapter {
    private ShapeRenderer shapes;
    private Stage stage;
    private ReactActor hud;
    private AnimatedDouble shownHealth;
    private int health = 100;

    public static void main(String[] args) {
        Lwjgl3ApplicationConfiguration.useGlfwAsync(); // for macOS
        Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
        config.setWindowedMode(480, 270);
        config.disableAudio(true);
        new Lwjgl3Application(new ReactQuest(), config);
    }

    @Override
    public void create() {
        shapes = new ShapeRenderer();
        stage = new Stage(new FitViewport(480, 270));
        Animator animator = GdxAnimator.of(stage);
        shownHealth = animator.value(health);

        ScriptSource source = ScriptSource.file(Path.of("src/main/ui/Hud.jsx"));
        hud = new ReactActor(
                animator, source, root -> root.value("health", shownHealth).event("onDrink", none -> setHealth(100)));
        hud.setFillParent(true);
        stage.addActor(hud);

        // The game gets the clicks that the interface does not use.
        Gdx.input.setInputProcessor(new InputMultiplexer(stage, new InputAdapter() {
            @Override
            public boolean touchDown(int x, int y, int pointer, int button) {
                setHealth(Math.max(0, health - 25));
                return true;
            }
        }));
    }

    private void setHealth(int points) {
        health = points;
        shownHealth.animateTo(points, Motion.spring(ofMillis(400), 0));
    }

    @Override
    public void render() {
        stage.act(); // This also steps the animations.

        ScreenUtils.clear(0.08f, 0.09f, 0.12f, 1);
        shapes.setProjectionMatrix(stage.getCamera().combined);
        shapes.begin(ShapeRenderer.ShapeType.Filled);
        shapes.setColor(Color.GOLD);
        shapes.circle(240, 165, 15 + (float) shownHealth.get() / 4, 64);
        shapes.end();
        stage.draw();
    }

    @Override
    public void resize(int width, int height) {
        stage.getViewport().update(width, height, true);
    }

    @Override
    public void dispose() {
        hud.dispose();
        stage.dispose();
        shapes.dispose();
    }
}
