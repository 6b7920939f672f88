package dev.tweenery.examples.film;

import com.badlogic.gdx.ApplicationListener;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.InputProcessor;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Group;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Label;
import com.badlogic.gdx.utils.ScreenUtils;
import dev.tweenery.gdx.testing.TestGame;
import java.awt.image.BufferedImage;
import java.lang.reflect.Proxy;
import java.nio.ByteBuffer;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** A libGDX game in a test's window, which is told the script's times in place of the real ones. */
public class GdxScreen implements Screen {
    /** The size of the window that every game in the docs asks for. */
    public static final int WIDTH = 480;

    public static final int HEIGHT = 270;

    final TestGame window;
    private final ApplicationListener game;
    private long now;

    public GdxScreen(TestGame window, ApplicationListener game) {
        this.window = window;
        this.game = game;
        window.run(() -> {
            game.create();
            game.resize(WIDTH, HEIGHT);
            Gdx.graphics.setVSync(false);
            Gdx.graphics.setForegroundFPS(0);
        });
    }

    final Stage stage() {
        InputProcessor input = Gdx.input.getInputProcessor();
        return (Stage)
                (input instanceof InputMultiplexer many ? many.getProcessors().first() : input);
    }

    @Override
    public void stepTo(long millis) {
        window.run(() -> render(millis));
    }

    final void render(long millis) {
        Graphics real = Gdx.graphics;
        Gdx.graphics = answering(Graphics.class, real, "getDeltaTime", (millis - now) / 1000f);
        now = millis;
        game.render();
        Gdx.graphics = real;
    }

    @Override
    public void mouse(Mouse action, int x, int y, long millis) {
        window.run(() -> {
            Input real = Gdx.input;
            Gdx.input = answering(Input.class, real, "getCurrentEventTime", TimeUnit.MILLISECONDS.toNanos(millis));
            InputProcessor input = real.getInputProcessor();
            switch (action) {
                case MOVE -> input.mouseMoved(x, y);
                case PRESS -> input.touchDown(x, y, 0, Input.Buttons.LEFT);
                case DRAG -> input.touchDragged(x, y, 0);
                case RELEASE -> input.touchUp(x, y, 0, Input.Buttons.LEFT);
            }
            Gdx.input = real;
        });
    }

    private static <T> T answering(Class<T> type, T real, String question, Object answer) {
        return type.cast(Proxy.newProxyInstance(
                type.getClassLoader(),
                new Class<?>[] {type},
                (proxy, method, arguments) ->
                        method.getName().equals(question) ? answer : method.invoke(real, arguments)));
    }

    @Override
    public List<Caption> captions() {
        List<Caption> found = new ArrayList<>();
        window.run(() -> collect(stage().getRoot(), found));
        return found;
    }

    private static void collect(Actor actor, List<Caption> found) {
        if (actor instanceof Label label) {
            Vector2 at = label.localToScreenCoordinates(new Vector2(label.getWidth() / 2, label.getHeight() / 2));
            found.add(new Caption(label.getText().toString(), at.x, at.y));
        } else if (actor instanceof Group group) {
            group.getChildren().forEach(child -> collect(child, found));
        }
    }

    @Override
    public BufferedImage paint() {
        IntBuffer rgba = window.get(() -> {
            render(now);
            return ByteBuffer.wrap(ScreenUtils.getFrameBufferPixels(true)).asIntBuffer();
        });
        BufferedImage image = new BufferedImage(WIDTH, HEIGHT, BufferedImage.TYPE_INT_RGB);
        for (int i = 0; rgba.hasRemaining(); i++) {
            image.setRGB(i % WIDTH, i / WIDTH, rgba.get() >>> 8);
        }
        return image;
    }

    @Override
    public void close() {
        window.run(game::dispose);
    }
}
