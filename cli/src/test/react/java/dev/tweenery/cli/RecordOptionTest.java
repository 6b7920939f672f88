package dev.tweenery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class RecordOptionTest {
    private static final String APP = """
            import { useEffect, useRef } from 'react';
            import { Animated, Easing } from 'react-native';
            export default function App() {
              const x = useRef(new Animated.Value(0, { debugID: 'shift' })).current;
              useEffect(() => {
                const slide = Animated.timing(x, { toValue: 100, duration: 1000, easing: Easing.linear, useNativeDriver: true, debugID: 'slide' });
                Animated.parallel([Animated.sequence([Animated.delay(100), Animated.loop(slide)])]).start();
              }, []);
              return <Animated.View testID="dot" style={{ width: 9, height: 9, transform: [{ translateX: x }] }} />;
            }
            """;

    @TempDir
    Path folder;

    private Outcome render(String recording) throws IOException {
        Path app = Files.writeString(folder.resolve("App.jsx"), APP);
        String options = "--size 20x20 --duration 1.5s --record";
        List<String> arguments = new ArrayList<>(List.of("render", app.toString(), "--filmstrip", in("strip.png")));
        arguments.addAll(List.of(options.split(" ", -1)));
        arguments.add(in(recording));
        return Outcome.of(arguments.toArray(String[]::new));
    }

    private String in(String name) {
        return folder.resolve(name).toString();
    }

    @Test
    void aRenderIsRecordedWithTheScriptsOwnLinesAndReplays() throws IOException {
        assertThat(render("app.jsonl").status()).isZero();
        assertThat(Outcome.of("inspect", in("app.jsonl"), "-o", in("app.html")).out())
                .containsPattern("Never ended: shift \\(translateX of View \"dot\"\\) .* At .*App\\.jsx:6");
        assertThat(folder.resolve("app.jsonl")).content().contains("\"label\":\"slide\"");
        Outcome replay = Outcome.of("replay", in("app.jsonl"));
        assertThat(replay.status()).isZero();
        assertThat(replay.out()).contains("{\"translateX\":50}");
    }

    @Test
    void aRecordingCannotReplaceTheComponent() throws IOException {
        assertThat(render("App.jsx").err()).contains("--record must name a .jsonl file");
        assertThat(folder.resolve("App.jsx")).hasContent(APP);
    }
}
