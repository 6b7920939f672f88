package dev.tweenery.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Application;
import com.badlogic.gdx.Files;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Graphics;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.graphics.GL20;
import com.badlogic.gdx.graphics.g2d.Batch;
import com.badlogic.gdx.math.Matrix4;
import com.badlogic.gdx.scenes.scene2d.Actor;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.GdxNativesLoader;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import dev.tweenery.motion.Motion;
import java.lang.ref.WeakReference;
import java.lang.reflect.Proxy;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;

/** A stage of 400 by 400 with no window, whose application runs nothing that is posted, and an actor that is not on it yet. */
abstract class StubStageFixture {
    static final Motion SECOND = StageFixture.SECOND;

    private final Matrix4 transform = new Matrix4();

    final Actor actor = new Actor();
    Stage stage;
    long eventNanos = 1;
    private int requests;

    @BeforeEach
    void createStage() {
        GdxNativesLoader.load();
        Gdx.app = stub(Application.class);
        Gdx.graphics = stub(Graphics.class);
        Gdx.input = stub(Input.class);
        Gdx.gl = stub(GL20.class);
        Gdx.files = stub(Files.class); // A table cannot be made without.
        stage = newStage();
        actor.setSize(80, 20);
    }

    @AfterEach
    void removeStubs() {
        GdxAnimator.setReducedMotion(false);
        Gdx.app = null;
        Gdx.graphics = null;
        Gdx.input = null;
        Gdx.gl = null;
        Gdx.files = null;
    }

    Stage newStage() {
        return new Stage(new ScreenViewport(), stub(Batch.class));
    }

    /** Acts and draws, once for each step. */
    void play(float... seconds) {
        for (float delta : seconds) {
            stage.act(delta);
            stage.draw();
        }
    }

    /** Whether the stage still asks for rendering once it has had time to settle. */
    boolean asksForFrames() {
        play(0.01f, 0.01f, 0.01f);
        int before = requests;
        play(0.01f);
        return requests > before;
    }

    static void assertCollected(WeakReference<?> reference) {
        for (int i = 0; i < 10 && reference.get() != null; i++) {
            System.gc();
        }
        assertThat(reference.get()).isNull();
    }

    private <T> T stub(Class<T> type) {
        return type.cast(Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (self, method, args) -> {
            requests += method.getName().equals("requestRendering") ? 1 : 0;
            return switch (method.getReturnType().getSimpleName()) {
                case "int" -> 400;
                case "long" -> eventNanos;
                case "float" -> 0f;
                case "boolean" -> false;
                case "Matrix4" -> transform;
                default -> null;
            };
        }));
    }
}
