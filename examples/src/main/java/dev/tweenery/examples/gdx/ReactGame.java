package dev.tweenery.examples.gdx;

import com.badlogic.gdx.ApplicationAdapter;
import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.Input;
import com.badlogic.gdx.InputAdapter;
import com.badlogic.gdx.InputMultiplexer;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3Application;
import com.badlogic.gdx.backends.lwjgl3.Lwjgl3ApplicationConfiguration;
import com.badlogic.gdx.graphics.g2d.TextureAtlas;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.ExtendViewport;
import dev.tweenery.Animator;
import dev.tweenery.gdx.GdxAnimator;
import dev.tweenery.react.RootBuilder;
import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.component.HostComponent;
import dev.tweenery.react.gdx.ReactActor;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A game whose menus and display are the React Native components in {@code src/main/game}. */
@SuppressWarnings("NullAway.Init") // libGDX calls create() first.
public final class ReactGame extends ApplicationAdapter {
    private ReactWorld world;
    private ReactMine mine;
    private TextureAtlas atlas;
    private Stage stage;
    private ReactActor hud;
    private boolean playing;
    private double speed = 1;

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
        atlas = ReactArt.atlas(ReactMine.KINDS);
        stage = new Stage(new ExtendViewport(800, 450));
        // The game gets the keys and clicks that the interface does not use.
        Gdx.input.setInputProcessor(new InputMultiplexer(stage, new Controls()));

        Animator animator = GdxAnimator.of(stage);
        mine = new ReactMine(animator, (name, payload) -> hud.send(name, payload));
        ScriptSource source = ScriptSource.resource(getClass().getClassLoader(), "game/ui.bundle");
        hud = new ReactActor(animator, source, this::expose);
        hud.addImages(atlas);
        hud.setFillParent(true);
        stage.addActor(hud);
        showCounts();
    }

    private void expose(RootBuilder root) {
        root.value("health", mine.shownHealth);
        root.value("score", mine.shownScore);
        root.component(ReactDissolve.COMPONENT);
        root.component(HostComponent.of("World", () -> world)
                .number("zoom", 1, ReactWorld::setZoom)
                .color("tint", 0xFF4F8CFF, ReactWorld::setTint));
        root.function("quit", command(arguments -> Gdx.app.exit()));
        root.function("setPace", command(arguments -> {
            playing = Boolean.TRUE.equals(arguments.get(0));
            speed = number(arguments.get(1));
        }));
        root.function("use", command(arguments -> {
            mine.use((int) number(arguments.get(0)));
            showCounts();
        }));
        root.onError(error -> Gdx.app.error("hud", error.toString()));
    }

    private void showCounts() {
        hud.setProps(Map.of("counts", mine.counts()));
    }

    private static double number(@Nullable Object argument) {
        return (Double) Objects.requireNonNull(argument);
    }

    private static Function<List<@Nullable Object>, @Nullable Object> command(Consumer<List<@Nullable Object>> action) {
        return arguments -> {
            action.accept(arguments);
            return null;
        };
    }

    @Override
    public void render() {
        float delta = (float) speed * Gdx.graphics.getDeltaTime();
        if (playing) {
            mine.step(delta);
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
        atlas.dispose();
    }

    private final class Controls extends InputAdapter {
        @Override
        public boolean keyDown(int key) {
            return switch (key) {
                case Input.Keys.SPACE -> strike();
                case Input.Keys.I -> playing && hud.send("open", "inventory");
                case Input.Keys.ESCAPE -> playing && hud.send("open", "menu");
                default -> false;
            };
        }

        @Override
        public boolean touchDown(int x, int y, int pointer, int button) {
            return strike();
        }

        private boolean strike() {
            if (playing) {
                mine.mine();
                showCounts();
            }
            return playing;
        }
    }
}
