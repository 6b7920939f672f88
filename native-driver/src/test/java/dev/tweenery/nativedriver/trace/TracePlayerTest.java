package dev.tweenery.nativedriver.trace;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class TracePlayerTest {
    private static final String BEFORE = """
            {"op":"createAnimatedNode","args":[1,{"type":"value","value":2}]}
            {"op":"frame","args":[9007199254740993]}
            """;
    private static final String AFTER = """

            {"op":"getValue","args":[1]}
            {"op":"frame","args":[9007199254740993]}""";

    private static void assertOnlyLineThreeIsRefused(String line, String reason) throws IOException {
        Replay replay = Replay.of(BEFORE + line + AFTER);
        assertThat(replay.faults())
                .singleElement()
                .asString()
                .startsWith("3: ")
                .contains(reason)
                .doesNotContain("`");
        assertThat(replay.frames())
                .last()
                .satisfies(frame -> assertThat(frame.at("/values/1").asInt()).isEqualTo(2));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\r\n", "\r", "\n\n \t\n"})
    void aByteOrderMarkAndTheKindOfLineEndChangeNothing(String lineEnd) throws IOException {
        String trace = Files.readString(RecordedTracesTest.BUNDLED.resolve("diamond.jsonl"));
        Replay clean = Replay.of(trace);
        assertThat(clean.frames()).isNotEmpty();
        assertThat(Replay.of("\uFEFF" + trace.replace("\n", lineEnd))).isEqualTo(clean);
        assertThat(Replay.of("\uFEFF" + lineEnd + trace)).isEqualTo(clean);
    }

    @Test
    void blankLinesCountAndWindowsLineEndsCountOnce() throws IOException {
        assertThat(Replay.of("\r\n\r\n{\"op\":\"getValue\",\"args\":[4]}\r\n").faults())
                .containsExactly("3: getValue(4): there is no node 4");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            {"op":"frame","args":[1                   | the line ends in the middle of a value
            {op: 1}                                   | not valid JSON
            {"op":"frame"} {}                         | one JSON object
            null                                      | one JSON object
            [1]                                       | the line must be an object
            {"args":[]}                               | op must be a text, but was missing
            {"op":"frame","args":["soon"]}            | frame: the time must be a whole number
            {"op":"frame","args":[9007199254740992]}  | must not fall
            {"op":"dispatchEvent","args":[1,"topX"]}  | dispatchEvent: payload must be an object
            {"op":"setAnimatedNodeValue","args":[1,1e999]} | setAnimatedNodeValue(1): value must be a finite number
            """)
    void aBadLineIsReportedAndTheRestIsPlayed(String line, String reason) throws IOException {
        assertOnlyLineThreeIsRefused(line, reason);
    }

    @Test
    void aLinePastALimitIsRefused() throws IOException {
        assertOnlyLineThreeIsRefused("[".repeat(100_000), "nesting depth");
        assertOnlyLineThreeIsRefused("[" + "0,".repeat(3_000_000) + "0]", "Token count");
        assertOnlyLineThreeIsRefused(" ".repeat(33 << 20), "at most 32 MiB");
    }

    @Test
    void aBatchThatIsNeverFinishedIsReportedWhereItStarts() throws IOException {
        Replay replay = Replay.of(BEFORE + "{\"op\":\"startOperationBatch\",\"args\":[]}" + AFTER);
        assertThat(replay.faults())
                .containsExactly("3: startOperationBatch: the batch was never finished, so none of it was run");
    }

    @Test
    void aNumberThatOverflowsInTheGraphIsReportedAtItsFrame() throws IOException {
        Replay replay = Replay.of("""
                {"op":"createAnimatedNode","args":[1,{"type":"value","value":1e200}]}
                {"op":"createAnimatedNode","args":[2,{"type":"multiplication","input":[1,1]}]}
                {"op":"frame","args":[0]}
                """);
        assertThat(replay.faults()).singleElement().asString().startsWith("3: ").contains("must be finite");
    }
}
