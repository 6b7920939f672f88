package dev.tweenery.react.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import com.badlogic.gdx.Gdx;
import com.badlogic.gdx.graphics.Color;
import com.badlogic.gdx.scenes.scene2d.Stage;
import com.badlogic.gdx.utils.ScreenUtils;
import com.badlogic.gdx.utils.viewport.ScreenViewport;
import dev.tweenery.gdx.GdxAnimator;
import dev.tweenery.gdx.testing.TestGame;
import dev.tweenery.react.ReactRoot;
import dev.tweenery.react.RootBuilder;
import dev.tweenery.react.ScriptError;
import dev.tweenery.react.ScriptSource;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.api.io.TempDir;

/** A game with one React actor that fills its stage, on a clock that the test steps. */
abstract class GameRig {
    static final int SIDE = 400;
    static final int BLACK = 0x000000;
    static final int RED = 0xff0000;
    static final int LIME = 0x00ff00;
    static final int BLUE = 0x0000ff;
    static final int WHITE = 0xffffff;

    @RegisterExtension
    final TestGame game = new TestGame(SIDE, SIDE);

    @TempDir
    Path folder;

    final List<ScriptError> errors = new CopyOnWriteArrayList<>();
    Stage stage;
    GdxAnimator clock;
    ReactActor actor;

    private long millis;

    @BeforeEach
    final void createStage() {
        game.run(() -> {
            stage = new Stage(new ScreenViewport());
            clock = new GdxAnimator();
            Gdx.input.setInputProcessor(stage);
        });
    }

    @AfterEach
    final void disposeOfStage() {
        if (stage != null) {
            game.run(() -> {
                game.onRender(() -> {});
                if (actor != null) {
                    actor.dispose();
                }
                stage.dispose();
                assertThat(Gdx.gl.glGetError()).as("OpenGL's error").isZero();
            });
        }
        assertThat(errors).isEmpty();
    }

    /** Writes a component in which {@code at(left, top, width, height)} places a view. The statements are on line 2. */
    Path component(String statements, String jsx) throws IOException {
        return Files.writeString(folder.resolve("App.jsx"), """
                import React from 'react'; import * as Native from 'react-native'; import { callHost, hostValue } from 'tweenery'; \
                const { Animated, Easing, Image, Pressable, ScrollView, Text, View, requireNativeComponent } = Native;
                %s
                export default (props) => <View style={{ flex: 1 }}>%s</View>;
                function at(left, top, width, height) { return { position: 'absolute', left, top, width, height }; }
                """.formatted(statements, jsx));
    }

    void show(String statements, String jsx) throws IOException {
        show(component(statements, jsx), root -> {});
    }

    /** Starts a file on a virtual clock, and steps to time zero. */
    void show(Path file, Consumer<RootBuilder> settings) {
        add(file, settings.andThen(RootBuilder::virtualClock));
        stepTo(0);
    }

    void add(Path file, Consumer<RootBuilder> settings) {
        game.run(() -> {
            if (actor != null) {
                actor.dispose();
            }
            millis = 0;
            actor = new ReactActor(
                    clock.animator(),
                    ScriptSource.file(file),
                    root -> settings.accept(
                            root.timeLimit(Duration.ofMinutes(5)).onError(errors::add)));
            actor.setFillParent(true);
            stage.addActor(actor);
        });
    }

    void stepTo(long time) {
        game.run(() -> {
            stage.act(0);
            clock.animator().scheduler().requestFrame();
            clock.step((time - millis) / 1000f);
            millis = time;
            while (root().settle()) {
                clock.step(0);
            }
        });
    }

    /** Lets the script answer what it has been sent. */
    void settle() {
        stepTo(millis + 20);
    }

    ReactRoot root() {
        return actor.root().orElseThrow();
    }

    /** Draws the stage on black. */
    Screenshot shoot() {
        return game.get(() -> {
            ScreenUtils.clear(Color.BLACK);
            stage.draw();
            return Screenshot.take();
        });
    }
}
