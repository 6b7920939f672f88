package dev.tweenery.examples.gdx;

import static dev.tweenery.gdx.GdxProperties.ROTATION;
import static dev.tweenery.gdx.GdxProperties.SCALE;
import static dev.tweenery.gdx.GdxProperties.TINT;
import static dev.tweenery.gdx.GdxProperties.X;
import static dev.tweenery.gdx.GdxProperties.Y;
import static java.time.Duration.ofMillis;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.BitmapFont;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.InputEvent;
import com.badlogic.gdx.scenes.scene2d.InputListener;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.utils.Align;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.FitViewport;
import dev.tweenery.curve.Curves;
import dev.tweenery.gdx.GdxAnimator;
import dev.tweenery.gdx.GdxDrag;
import dev.tweenery.gesture.DragAxis;
import dev.tweenery.motion.Motion;

/** A wave of tiles, a box that springs to each click, a puck to throw, and slow motion on any key. */
@SuppressWarnings("NullAway.Init") // libGDX has no graphics until create().
public final class GdxExample extends ApplicationAdapter {
    private static final Color NIGHT = Color.valueOf("14161f");
    private static final Color BLUE = Color.valueOf("4f8cff");
    private static final Color PINK = Color.valueOf("ff5c8a");
    private static final Motion SPRING = Motion.spring(ofMillis(600), 0.35);

    private Texture white;
    private BitmapFont font;
    private Stage stage;

    /** Opens the window. */
    public static void main(String[] args) {
        // On macOS, GLFW otherwise needs -XstartOnFirstThread.
        Lwjgl3ApplicationConfiguration.useGlfwAsync();
        Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
        config.setTitle("Tweenery on libGDX");
        config.setWindowedMode(640, 360);
        config.setBackBufferConfig(8, 8, 8, 8, 16, 0, 4);
        config.setForegroundFPS(60);
        config.disableAudio(true);
        new Lwjgl3Application(new GdxExample(), config);
    }

    @Override
    public void create() {
        Pixmap pixel = new Pixmap(1, 1, Pixmap.Format.RGBA8888);
        pixel.drawPixel(0, 0, -1);
        white = new Texture(pixel);
        pixel.dispose();
        font = new BitmapFont();
        stage = new Stage(new FitViewport(640, 360));
        Gdx.input.setInputProcessor(stage);

        Label help = new Label(
                "Click anywhere. Throw the green puck. Hold a key for slow motion.",
                new Label.LabelStyle(font, Color.LIGHT_GRAY));
        help.setPosition(24, 326);
        stage.addActor(help);

        for (int i = 0; i < 12; i++) {
            Actor tile = square(32 + 49 * i, 240, 36, BLUE);
            Motion wave = Motion.timed(ofMillis(900), Curves.EASE_IN_OUT)
                    .delayed(ofMillis(90L * i))
                    .repeatForever()
                    .alternate();
            GdxAnimator.animate(tile, ROTATION).to(90, wave);
            GdxAnimator.animate(tile, SCALE).to(0.4, wave);
            GdxAnimator.animate(tile, TINT).to(PINK, wave);
        }

        for (int x = 32; x <= 560; x += 264) {
            square(x, 28, 48, Color.valueOf("262a3a"));
        }
        Actor puck = square(32, 28, 48, Color.valueOf("3ddc97"));
        GdxDrag.horizontal(puck, DragAxis.between(32, 560).snappingTo(32, 296, 560));

        stage.addListener(new Controls(square(300, 130, 40, Color.valueOf("ffc857"))));
    }

    @Override
    public void render() {
        ScreenUtils.clear(NIGHT);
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
        font.dispose();
        white.dispose();
    }

    private Actor square(float x, float y, float size, Color color) {
        Image image = new Image(white);
        image.setBounds(x, y, size, size);
        image.setOrigin(Align.center);
        image.setColor(color);
        stage.addActor(image);
        return image;
    }

    private final class Controls extends InputListener {
        private final Actor box;

        Controls(Actor box) {
            this.box = box;
        }

        @Override
        public boolean touchDown(InputEvent event, float x, float y, int pointer, int button) {
            if (!event.isHandled()) {
                GdxAnimator.animate(box, X).to(x - 20, SPRING);
                GdxAnimator.animate(box, Y).to(y - 20, SPRING);
                GdxAnimator.animate(box, ROTATION).by(90, SPRING);
            }
            return false;
        }

        @Override
        public boolean keyDown(InputEvent event, int key) {
            GdxAnimator.clockOf(stage).setTimeScale(0.2);
            return true;
        }

        @Override
        public boolean keyUp(InputEvent event, int key) {
            GdxAnimator.clockOf(stage).setTimeScale(1);
            return true;
        }
    }
}
