package dev.tweenery.cli.input;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.react.keyboard.KeyPress;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class InputScriptTest {
    private static final String SCRIPT = """
            tweenery-input 1
            0s tap 10 20  # é
            0.1s drag 0 0 to 100 -50 over 100ms hold 30ms
            230ms scroll 5 6 by 0 40 over 40ms
            1s scroll 5 6 by -3 0 over 0s
            1s key Shift+Tab
            1s type "1#2" over 20ms # "not typed
            2s key ctrl+a
            """;

    @TempDir
    Path folder;

    private final List<String> faults = new ArrayList<>();

    @Test
    void gesturesBeginAndEndAtTheirOwnTimesAndMoveSteadilyInBetween() throws IOException {
        assertThat(play(SCRIPT))
                .containsExactly(
                        "0 down 10.0 20.0",
                        "60 up 10.0 20.0",
                        "100 down 0.0 0.0",
                        "150 move 50.0 -25.0",
                        "200 move 100.0 -50.0",
                        "230 up 100.0 -50.0",
                        "250 wheel 5.0 6.0 0.0 20.0",
                        "270 wheel 5.0 6.0 0.0 20.0",
                        "1000 wheel 5.0 6.0 -3.0 0.0",
                        "1000 shift Tab",
                        "1000 1",
                        "1010 #",
                        "1020 2",
                        "2000 control a");
        assertThat(faults).isEmpty();
    }

    @Test
    void quotedTextIsTypedExactlyAndKeysHaveTheWebsNames() throws IOException {
        assertThat(play("""
                tweenery-input 1
                0s TYPE "Zoë #\\"\\\\😀\\n"
                1s type ""
                1s key SPACE
                1s key down
                1s key A
                1s key shift+a
                1s key "#"
                1s key Control++
                """))
                .containsExactly(
                        "0 shift Z",
                        "0 o",
                        "0 ë",
                        "0  ",
                        "0 #",
                        "0 \"",
                        "0 \\",
                        "0 😀",
                        "0 Enter",
                        "1000  ",
                        "1000 ArrowDown",
                        "1000 a",
                        "1000 shift A",
                        "1000 #",
                        "1000 control +");
        assertThat(faults).isEmpty();
    }

    @Test
    void theLongestTextIsRead() throws IOException {
        assertThat(play("tweenery-input 1\n0s type \"" + "a\\\"".repeat(300_000) + "\""))
                .hasSize(600_000);
    }

    @Test
    void theWayThatAFileWasSavedChangesNothing() throws IOException {
        List<String> clean = play(SCRIPT);
        assertThat(play("\uFEFF\r\n" + SCRIPT.replace("\n", " \r\n\r\n"))).isEqualTo(clean);
        assertThat(play(SCRIPT.replace('\n', '\r').replace(' ', '\t').strip())).isEqualTo(clean);
        assertThat(play(SCRIPT.toUpperCase(Locale.ROOT).replace(' ', '\u00A0'))).isEqualTo(clean);
        assertThat(faults).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"tr-TR", "de-DE"})
    void theDefaultLocaleChangesNothing(String language) throws IOException {
        List<String> clean = play(SCRIPT);
        Locale before = Locale.getDefault();
        Locale.setDefault(Locale.forLanguageTag(language));
        try {
            assertThat(play(SCRIPT.toUpperCase(Locale.ROOT))).isEqualTo(clean);
            play("tweenery-input 1\n1.5s tap 1 1\n1.25s tap 1 1");
        } finally {
            Locale.setDefault(before);
        }
        assertThat(faults).singleElement().asString().endsWith("at 1.25s, but the one before it lasts until 1.56s");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "2 tap 1 1|expected a time such as 300ms or 1.5s, of at most a day, but found \"2\"",
                "2s click 1 1|expected tap, drag, scroll, type or key, but found \"click\"",
                "2s tap 1,5 1|but found \"1,5\"; the form is TIME tap X Y",
                "2s tap NaN 1|expected a number",
                "2s tap 1|but found the end of the line",
                "2s tap 1 1 1|expected the end of the line",
                "2s drag 1 1 2 2|expected \"to\"",
                "2s type Ada|expected text between two straight double quotes, but found \"Ada\"",
                "2s type “Ada”|two straight double quotes",
                "2s type \"Ada # Lovelace|two straight double quotes",
                "2s type \"C:\\games\"|a backslash comes only before",
                "2s type \"a\" \"b\"|expected the end of the line",
                "2s key|expected a key such as Enter",
                "2s key Hyper+Tab|but found \"Hyper+Tab\"; the form is TIME key NAME",
                "2s tap 400 1|outside the picture, which is 400x300",
                "1.05s tap 1 1|begins at 1.05s, but the one before it lasts until 1.06s"
            })
    void aFaultNamesItsLineAndCause(String line, String words) throws IOException {
        play("tweenery-input 1\n1s tap 1 1\n\n" + line);
        assertThat(faults)
                .singleElement()
                .asString()
                .startsWith(file() + ":4: ")
                .contains(words);
    }

    @Test
    void theFirstLineThatIsNotUtf8IsNamed() throws IOException {
        Files.writeString(file(), "tweenery-input 1\r\n\r\n2s type \"Zoë\"", StandardCharsets.ISO_8859_1);
        assertThat(InputScript.read(file(), 400, 300, faults::add).isOver()).isTrue();
        assertThat(faults)
                .singleElement()
                .asString()
                .startsWith(file() + ":3: ")
                .contains("saved as UTF-8");
    }

    @Test
    void aFileOfAnotherKindVersionOrSizeIsRefusedInOneLine() throws IOException {
        play("");
        play("1s tap 1 1\n2s tap 1 1");
        play("tweenery-input 2\n1s pinch");
        play("tweenery-input 1" + "\n".repeat(1 << 20));
        assertThat(faults)
                .satisfiesExactly(
                        fault -> assertThat(fault).contains(":1: the file is empty"),
                        fault -> assertThat(fault).contains(":1: ", "begins with the line \"tweenery-input 1\""),
                        fault -> assertThat(fault).contains(":1: ", "reads version 1", "\"2\""),
                        fault -> assertThat(fault).contains("at most 1 MB"));
    }

    private Path file() {
        return folder.resolve("my gestures.input");
    }

    /** Plays on a clock of 50 ms steps. */
    private List<String> play(String text) throws IOException {
        InputScript script = InputScript.read(Files.writeString(file(), text), 400, 300, faults::add);
        Log log = new Log();
        for (long step = 0; !script.isOver(); ) {
            log.now = Math.min(step, script.nextNanos());
            script.play(log.now, log);
            step += log.now == step ? 50_000_000 : 0;
        }
        return log.lines;
    }

    private static final class Log implements Controls {
        final List<String> lines = new ArrayList<>();
        long now;

        @Override
        public void down(double x, double y) {
            add("down " + x + " " + y);
        }

        @Override
        public void move(double x, double y) {
            add("move " + x + " " + y);
        }

        @Override
        public void up(double x, double y) {
            add("up " + x + " " + y);
        }

        @Override
        public void wheel(double x, double y, double deltaX, double deltaY) {
            add("wheel " + x + " " + y + " " + deltaX + " " + deltaY);
        }

        @Override
        public void strike(KeyPress key) {
            add((key.shift() ? "shift " : "") + (key.control() ? "control " : "") + key.key());
        }

        private void add(String event) {
            lines.add(now / 1_000_000 + " " + event);
        }
    }
}
