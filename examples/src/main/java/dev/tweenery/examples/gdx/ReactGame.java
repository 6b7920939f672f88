package dev.tweenery.examples.gdx;

import static java.time.Duration.ofMillis;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.math.MathUtils;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.ExtendViewport;
import dev.tweenery.Animator;
import dev.tweenery.gdx.GdxAnimator;
import dev.tweenery.graph.AnimatedDouble;
import dev.tweenery.motion.Motion;
import dev.tweenery.react.RootBuilder;
import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.component.HostComponent;
import dev.tweenery.react.gdx.ReactActor;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A game whose display and pause menu are {@code game/Hud.jsx}. */
@SuppressWarnings("NullAway.Init") // libGDX calls create() first.
public final class ReactGame extends ApplicationAdapter {
    private static final Motion SPRING = Motion.spring(ofMillis(600), 0.45);
    private static final float SECONDS_BETWEEN_HITS = 1.2f;

    private ReactWorld world;
    private Stage stage;
    private ReactActor hud;
    private AnimatedDouble health;
    private double speed = 1;
    private float untilHit = SECONDS_BETWEEN_HITS;

    /** Opens the window. */
    public static void main(String[] args) {
        // On macOS, GLFW otherwise needs -XstartOnFirstThread.
        Lwjgl3ApplicationConfiguration.useGlfwAsync();
        Lwjgl3ApplicationConfiguration config = new Lwjgl3ApplicationConfiguration();
        config.setTitle("React Native in a libGDX game");
        config.setWindowedMode(800, 450);
        config.setBackBufferConfig(8, 8, 8, 8, 16, 0, 4);
        config.setForegroundFPS(60);
        config.disableAudio(true);
        new Lwjgl3Application(new ReactGame(), config);
    }

    @Override
    public void create() {
        world = new ReactWorld();
        stage = new Stage(new ExtendViewport(800, 450));
        Gdx.input.setInputProcessor(stage);

        Animator animator = GdxAnimator.of(stage);
        health = animator.value(100);
        ScriptSource source = ScriptSource.resource(getClass().getClassLoader(), "game/Hud.jsx");
        hud = new ReactActor(animator, source, this::expose);
        hud.setFillParent(true);
        stage.addActor(hud);
    }

    private void expose(RootBuilder root) {
        root.value("health", health);
        root.component(ReactDissolve.COMPONENT);
        root.component(HostComponent.of("World", () -> world)
                .number("zoom", 1, ReactWorld::setZoom)
                .color("tint", 0xFF4F8CFF, ReactWorld::setTint));
        root.function("setSpeed", arguments -> speed = (Double) Objects.requireNonNull(arguments.get(0)));
        root.function("heal", command(() -> health.animateTo(100, SPRING)));
        root.function("quit", command(Gdx.app::exit));
        root.onError(error -> Gdx.app.error("hud", error.toString()));
    }

    private static Function<List<@Nullable Object>, @Nullable Object> command(Runnable action) {
        return arguments -> {
            action.run();
            return null;
        };
    }

    @Override
    public void render() {
        float delta = (float) speed * Gdx.graphics.getDeltaTime();
        untilHit -= delta;
        if (untilHit < 0) {
            untilHit = SECONDS_BETWEEN_HITS;
            health.animateTo(health.get() < 35 ? 100 : health.get() - MathUtils.random(10, 25), SPRING);
        }
        stage.act(Gdx.graphics.getDeltaTime());

        ScreenUtils.clear(0.06f, 0.07f, 0.12f, 1, true);
        world.render(delta);
        stage.draw();
    }

    @Override
    public void resize(int width, int height) {
        if (width > 0 && height > 0) {
            stage.getViewport().update(width, height, true);
        }
    }

    @Override
    public void dispose() {
        hud.dispose();
        stage.dispose();
        world.dispose();
    }
}
