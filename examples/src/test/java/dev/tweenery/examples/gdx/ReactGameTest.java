package dev.tweenery.examples.gdx;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.react.ReactRoot;
import dev.tweenery.react.RootBuilder;
import dev.tweenery.react.ScriptError;
import dev.tweenery.react.ScriptSource;
import dev.tweenery.react.component.HostComponent;
import dev.tweenery.react.keyboard.KeyPress;
import dev.tweenery.react.swing.ReactRenderer;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.TextRun;
import dev.tweenery.react.view.View;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

/** Plays the game's bundle on a virtual clock, with its shaders and its world left out. */
class ReactGameTest {
    private final List<ScriptError> errors = new ArrayList<>();
    private final List<String> calls = new ArrayList<>();
    private final ReactRenderer renderer = new ReactRenderer(
            ScriptSource.resource(ReactGame.class.getClassLoader(), "game/ui.bundle"), 800, 450, 1, this::expose);
    private final ReactRoot root = renderer.root();
    private long millis;

    @AfterEach
    void close() {
        renderer.close();
        assertThat(errors).isEmpty();
    }

    @Test
    void keysAloneReachEveryScreen() {
        play();
        press("ArrowDown", "ArrowDown", "Enter");
        root.type("Zoë");
        press("Enter");
        assertThat(texts(root.view())).contains("ZOË · 100", "Cube Mine");

        press("ArrowDown", "Enter", "ArrowDown", "ArrowRight", "Enter");
        assertThat(calls).last().isEqualTo("use[11.0]");

        press("Escape", "ArrowDown", "ArrowDown", "ArrowDown", "ArrowDown", "Enter", "ArrowRight", "Enter");
        assertThat(calls).last().isEqualTo("quit[]");
    }

    @Test
    void theGameHasItsKeysAndClicksBackOnceTheMenuHasGone() {
        play();
        assertThat(root.pointerDown(400, 230)).isTrue();
        root.pointerCancel();

        press("Enter");
        assertThat(calls).last().isEqualTo("setPace[true, 1.0]");
        assertThat(root.keyDown(KeyPress.of(" "))).isFalse();
        assertThat(root.pointerDown(400, 230)).isFalse();

        root.send("died", 120);
        play();
        assertThat(texts(root.view())).contains("Miner scored 120");
        assertThat(calls).last().isEqualTo("setPace[false, 0.3]");
    }

    private void expose(RootBuilder builder) {
        builder.props(Map.of("counts", Collections.nCopies(ReactMine.KINDS, 1)))
                .value("health", builder.animator().value(100))
                .value("score", builder.animator().value(0))
                .component(standIn("World", "zoom", "tint"))
                .component(standIn("Dissolve", "progress", "edge"))
                .onConsole((level, text) -> {})
                .onError(errors::add);
        for (String name : List.of("setPace", "use", "quit")) {
            builder.function(name, arguments -> calls.add(name + arguments));
        }
    }

    private static HostComponent<Object> standIn(String name, String number, String color) {
        return HostComponent.of(name, Object::new)
                .number(number, 0, (object, value) -> {})
                .color(color, 0, (object, value) -> {});
    }

    private void press(String... keys) {
        for (String key : keys) {
            root.keyDown(KeyPress.of(key));
            root.keyUp(KeyPress.of(key));
            play();
        }
    }

    private void play() {
        for (int frame = 0; frame < 10; frame++) {
            renderer.stepTo(Duration.ofMillis(millis += 100));
        }
    }

    private static Stream<String> texts(View view) {
        Paragraph text = view.paragraph();
        return text != null
                ? Stream.of(text.runs().stream().map(TextRun::text).collect(Collectors.joining()))
                : IntStream.range(0, view.childCount()).mapToObj(view::child).flatMap(ReactGameTest::texts);
    }
}
