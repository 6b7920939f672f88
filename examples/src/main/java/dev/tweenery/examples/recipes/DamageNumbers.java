package dev.tweenery.examples.recipes;

import static dev.tweenery.gdx.GdxProperties.ALPHA;
import static dev.tweenery.gdx.GdxProperties.SCALE;
import static dev.tweenery.gdx.GdxProperties.TINT;
import static dev.tweenery.gdx.GdxProperties.X;
import static dev.tweenery.gdx.GdxProperties.Y;
import static dev.tweenery.timeline.Timeline.animate;
import static dev.tweenery.timeline.Timeline.call;
import static dev.tweenery.timeline.Timeline.parallel;
import static dev.tweenery.timeline.Timeline.sequence;
import static java.time.Duration.ofMillis;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Container;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.scenes.scene2d.utils.ClickListener;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import dev.tweenery.curve.Curves;
import dev.tweenery.gdx.GdxAnimator;
import dev.tweenery.motion.Motion;
import dev.tweenery.timeline.Timeline;

public final class DamageNumbers extends ApplicationAdapter {
    private Texture disc;
    private BitmapFont font;
    private Stage stage;
    private int hits;

    public static void main(String[] args) {
        Lwjgl3ApplicationConfiguration.useGlfwAsync(); // for macOS
        Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
        config.setWindowedMode(480, 270);
        config.disableAudio(true);
        new Lwjgl3Application(new DamageNumbers(), config);
    }

    @Override
    public void create() {
        Pixmap pixels = new Pixmap(201, 201, Pixmap.Format.RGBA8888);
        pixels.setColor(Color.WHITE);
        pixels.fillCircle(100, 100, 100);
        disc = new Texture(pixels);
        disc.setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);
        pixels.dispose();
        font = new BitmapFont();
        font.getRegion().getTexture().setFilter(Texture.TextureFilter.Linear, Texture.TextureFilter.Linear);

        Image slime = new Image(disc);
        slime.setBounds(190, 40, 100, 90);
        slime.setOrigin(Align.bottom);
        slime.setColor(Color.valueOf("30a46c"));
        slime.addListener(new ClickListener() {
            @Override
            public void clicked(InputEvent event, float x, float y) {
                hits++;
                GdxAnimator.animate(slime, TINT).from(Color.WHITE, Motion.timed(ofMillis(250), Curves.EASE_OUT));
                GdxAnimator.animate(slime, SCALE).from(0.8, Motion.spring(ofMillis(350), 0.5));
                showDamage(10 + 7 * hits, hits % 2 == 0 ? 50 : -50);
            }
        });
        stage = new Stage(new FitViewport(480, 270));
        stage.addActor(slime);
        Gdx.input.setInputProcessor(stage);
    }

    private void showDamage(int points, float drift) {
        // libGDX cannot scale a label, but it can scale a container.
        Container<Label> number = new Container<>(new Label("-" + points, new Label.LabelStyle(font, Color.GOLD)));
        number.setPosition(240, 145);
        stage.addActor(number);

        Motion flight = Motion.timed(ofMillis(900), Curves.EASE_OUT);
        Motion fade = Motion.timed(ofMillis(300), Curves.LINEAR).delayed(ofMillis(600));
        Timeline rise = parallel(
                animate(number, SCALE).to(1.8, Motion.spring(ofMillis(300), 0.4)),
                animate(number, X).by(drift, flight),
                animate(number, Y).by(90, flight),
                animate(number, ALPHA).to(0, fade));
        GdxAnimator.of(number).play(sequence(rise, call(number::remove)));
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
        disc.dispose();
        font.dispose();
    }
}
