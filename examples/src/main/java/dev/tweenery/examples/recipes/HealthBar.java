package dev.tweenery.examples.recipes;

import static dev.tweenery.gdx.GdxProperties.WIDTH;
import static dev.tweenery.gdx.GdxProperties.X;
import static java.time.Duration.ofMillis;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.utils.ClickListener;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import dev.tweenery.gdx.GdxAnimator;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;

public final class HealthBar extends ApplicationAdapter {
    private Texture white;
    private Stage stage;
    private int health = 100;

    public static void main(String[] args) {
        Lwjgl3ApplicationConfiguration.useGlfwAsync(); // for macOS
        Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
        config.setWindowedMode(480, 270);
        config.disableAudio(true);
        new Lwjgl3Application(new HealthBar(), config);
    }

    @Override
    public void create() {
        Pixmap pixel = new Pixmap(1, 1, Pixmap.Format.RGBA8888);
        pixel.drawPixel(0, 0, 0xffffffff);
        white = new Texture(pixel);
        pixel.dispose();
        stage = new Stage(new FitViewport(480, 270));
        Gdx.input.setInputProcessor(stage);
        addBar("2b2f42");
        Image trail = addBar("ffe0a3");
        Image fill = addBar("e5484d");

        AnimatedDouble shown = GdxAnimator.value(fill, health);
        AnimatedDouble lagging = GdxAnimator.value(trail, health);
        lagging.follow(shown, Motion.spring(ofMillis(500), 0).delayed(ofMillis(400)));
        shown.times(3).bind(fill, WIDTH);
        lagging.times(3).bind(trail, WIDTH);

        stage.addListener(new ClickListener() {
            @Override
            public void clicked(InputEvent event, float x, float y) {
                health = health == 0 ? 100 : health - 25;
                shown.animateTo(health, Motion.spring(ofMillis(150), 0));
                if (health < 100) {
                    GdxAnimator.animate(stage.getRoot(), X).from(10, Motion.spring(ofMillis(160), 0.75));
                }
            }
        });
    }

    private Image addBar(String color) {
        Image bar = new Image(white);
        bar.setBounds(90, 140, 300, 28);
        bar.setColor(Color.valueOf(color));
        stage.addActor(bar);
        return bar;
    }

    @Override
    public void render() {
        ScreenUtils.clear(0.08f, 0.09f, 0.12f, 1);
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
        white.dispose();
    }
}
