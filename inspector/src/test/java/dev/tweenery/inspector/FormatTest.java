package dev.tweenery.inspector;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.nativedriver.trace.TracePlayer;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.assertj.core.util.DoubleComparator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Users keep their recordings, so the files of version 1 that these tests read must never be changed. */
class FormatTest {
    private static final Path VERSION_1 = Path.of("src/test/resources/version-1.jsonl");

    private final List<String> faults = new ArrayList<>();

    @TempDir
    Path folder;

    private Path edited(UnaryOperator<String> edit) throws IOException {
        return Files.writeString(folder.resolve("version-1.jsonl"), edit.apply(Files.readString(VERSION_1)));
    }

    private void fault(long line, String message) {
        faults.add(line + ": " + message);
    }

    @Test
    void versionOneIsReadWhole() throws IOException {
        Studied study = Studied.of(VERSION_1);
        assertThat(study.lanes())
                .containsExactly(
                        "opacity of view 7 (value 1) [finished]", "café [still running]", "x of Card [cancelled]");
        assertThat(study.data().at("/frames/seconds")).hasToString("[0,0.01,0.02,2.02]");
        assertThat(study.data().at("/frames/late")).hasToString("[1]");
        assertThat(study.subject(0, "velocities", 1)).isEqualTo(60);
        assertThat(study.node("value 1", "values", 1)).isEqualTo(0.6);
        assertThat(study.node("color 2", "values", 1)).isEqualTo(0xFFFF0000);
        assertThat(study.node("view 7", "steps", 1)).isEqualTo(3);
        assertThat(study.data().get("texts")).hasToString("[\"50%\"]");
        assertThat(study.data().get("notes")).isEmpty();
        assertThat(Studied.report(VERSION_1).findings())
                .containsExactly(
                        "Never ended: café@1f was still going after 2.0 s, in the last frame, and would never have"
                                + " ended by itself. At app.Spinner.show(Spinner.java:12)",
                        "Still running on a hidden view: café@1f ran for 2.0 s while nobody could see it."
                                + " At app.Spinner.show(Spinner.java:12)",
                        "Slow frames: 1 of 4 frames took longer than 10.0 ms. The worst, frame 1, took 30.0 ms, 30.0 of"
                                + " them in the notify phase. At app.Chart.redraw(Chart.java:80)");
        assertThat(ReplayTest.replay(VERSION_1)
                        .lines()
                        .map(line -> Double.valueOf(line.replaceAll(".*opacity\":|}.*", ""))))
                .usingElementComparator(new DoubleComparator(1e-6))
                .containsExactly(0.0, 0.6, 1.0, 0.25);
    }

    @Test
    void aRecordingThatTheFirstReleaseMadeOpensWhole() throws IOException {
        Path file = Studied.resource("made-by-0.1.0.jsonl");
        Studied study = Studied.of(file);
        assertThat(study.frameCount()).isEqualTo(55);
        assertThat(study.data().get("notes")).isEmpty();
        assertThat(study.lanes())
                .containsExactly(
                        "x of PlantedApp$Card [interrupted]",
                        "spinner [still running]",
                        "value 1 [finished]",
                        "value 2 [finished]",
                        "left of view 7 (value 1) [finished]",
                        "x of PlantedApp$Card [finished]");
        assertThat(study.bar(0, 0, "end", "successor")).isEqualTo("20 | [5,0]");
        assertThat(study.data().get("nodes")).hasSize(6);
        for (int frame = 0; frame < 15; frame++) {
            List<Double> perFrame = List.of(2.0, 0.02, 0.02, 0.02, 2.0);
            for (int subject = 0; subject < perFrame.size(); subject++) {
                assertThat(study.subject(subject, "values", frame))
                        .isCloseTo(perFrame.get(subject) * frame, within(1e-4));
            }
            assertThat(study.node("map 6", "values", frame)).isCloseTo(0.2 * frame, within(1e-4));
        }
        assertThat(ReplayTest.replay(file)).contains("{\"left\":120}");
    }

    @Test
    void aNewerVersionIsRefusedByBothReaders() throws IOException {
        Path file = edited(text -> text.replace("\"version\":1", "\"version\":3"));
        StringWriter results = new StringWriter();
        try (InputStream in = Files.newInputStream(file)) {
            TracePlayer.play(in, results, this::fault);
        }
        assertThat(Report.read(file, this::fault)).isEmpty();
        assertThat(results.toString()).isEmpty();
        assertThat(faults)
                .hasSize(2)
                .containsOnly("1: this recording is in format version 3, but this release reads only up to version 2;"
                        + " open it with a newer Tweenery");
    }

    @Test
    void lineEndsAByteOrderMarkBlankLinesAndUnknownTypesChangeNothing() throws IOException {
        Path file = edited(text -> "\uFEFF\r\n" + text.replace("\n", "\r\n\r\n{\"type\":\"later\",\"id\":[]}\r\n"));
        assertThat(Studied.of(file)).isEqualTo(Studied.of(VERSION_1));
        assertThat(ReplayTest.replay(file)).isEqualTo(ReplayTest.replay(VERSION_1));
    }

    @Test
    void aRecordingCutAnywhereOpensUpToItsLastWholeLine() throws IOException {
        byte[] whole = Files.readAllBytes(VERSION_1);
        String replayed = ReplayTest.replay(VERSION_1);
        Path file = folder.resolve("cut.jsonl");
        for (int length = Files.readString(VERSION_1).indexOf('\n'); length < whole.length; length += 11) {
            Files.write(file, Arrays.copyOf(whole, length));
            assertThat(Report.read(file, this::fault)).isPresent();
            assertThat(replayed).startsWith(ReplayTest.replay(file));
        }
        assertThat(faults).isEmpty();
        Studied study = Studied.of(edited(text -> text.substring(0, text.lastIndexOf("\"phases\"")) + "\r\n\r\n"));
        assertThat(study.frameCount()).isEqualTo(3);
        assertThat(study.data().get("notes").toString()).contains("cut short");
    }

    @Test
    void anEmptyFileAndAStretchWithNoFrameAreRefused() throws IOException {
        for (String nothing : List.of("", "\uFEFF\r\n\r\n")) {
            Path file = edited(text -> nothing);
            assertThatIllegalArgumentException()
                    .isThrownBy(() -> Report.read(file, this::fault))
                    .withMessage("the file is empty, so there is nothing to inspect");
        }
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Report.read(VERSION_1, Duration.ofSeconds(9), Duration.ofDays(1), this::fault))
                .withMessage("there is no frame from 9.0 s on, because the last is at 2.0 s");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Report.read(VERSION_1, Duration.ofSeconds(1), Duration.ofSeconds(2), this::fault))
                .withMessage("there is no frame between 1.0 s and 2.0 s");
    }

    @Test
    void aFaultyLineInTheMiddleIsReportedAndTheRestIsRead() throws IOException {
        Path file = edited(text -> text.replaceFirst("\n", "\n{\"type\n{\"type\":\"drop\",\"id\":\"x\"}\n"));
        assertThat(Studied.of(Report.read(file, this::fault).orElseThrow())).isEqualTo(Studied.of(VERSION_1));
        assertThat(faults)
                .containsExactly(
                        "2: not valid JSON: the line ends in the middle of a value",
                        "3: id must be a whole number, but was \"x\"");
    }
}
