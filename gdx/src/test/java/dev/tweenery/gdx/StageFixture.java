package dev.tweenery.gdx;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.graphics.Pixmap;
import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.scenes.scene2d.ui.Image;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import dev.tweenery.curve.Curves;
import dev.tweenery.gdx.testing.TestGame;
import dev.tweenery.motion.Motion;
import java.lang.ref.WeakReference;
import java.time.Duration;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;

/** A stage in a real window, which acts only when the test says so, and a red box of 20 by 20 that is not on it yet. */
abstract class StageFixture {
    static final Motion SECOND = Motion.timed(Duration.ofSeconds(1), Curves.LINEAR);

    @RegisterExtension
    final TestGame game = new TestGame(320, 200);

    Texture white;
    Stage stage;
    Image box;

    @BeforeEach
    void createStage() {
        game.run(() -> {
            Pixmap pixmap = new Pixmap(1, 1, Pixmap.Format.RGBA8888);
            pixmap.drawPixel(0, 0, -1);
            white = new Texture(pixmap);
            pixmap.dispose();
            stage = new Stage(new ScreenViewport());
            box = newBox();
            Gdx.input.setInputProcessor(stage);
        });
        game.onRender(() -> stage.draw());
    }

    Image newBox() {
        Image image = new Image(white);
        image.setSize(20, 20);
        image.setColor(Color.RED);
        return image;
    }

    void act(float... seconds) {
        for (float delta : seconds) {
            stage.act(delta);
        }
    }

    void awaitCollected(WeakReference<?> reference) {
        game.await("it is collected", () -> {
            System.gc();
            return reference.get() == null;
        });
    }
}
