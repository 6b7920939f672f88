package dev.tweenery.nativedriver.trace;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RecordedTracesTest {
    static final Path BUNDLED = Path.of("src/test/resources/react-native");

    @TestFactory
    Stream<DynamicTest> everyTraceGivesWhatReactNativeGave() throws IOException {
        Path folder = Path.of(System.getProperty("reactnative.traces", BUNDLED.toString()));
        JsonNode index = Replay.JSON.readTree(folder.resolve("index.json").toFile());
        assertThat(index).isNotEmpty();
        return index.properties().stream()
                .map(entry -> DynamicTest.dynamicTest(entry.getKey(), () -> {
                    Replay replay = Replay.of(Files.readString(folder.resolve(entry.getKey() + ".jsonl")));
                    List<JsonNode> expected =
                            Replay.rows(Files.readString(folder.resolve(entry.getKey() + ".expected.jsonl")));
                    assertThat(replay.faults()).as(entry.getKey()).isEmpty();
                    assertThat(Comparison.differences(expected, replay.frames(), entry.getValue()))
                            .as(entry.getKey())
                            .isEmpty();
                }));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            0.5      | 0.50001
            M1 2     | M1 3
            M1 2     | L1 2
            -1       | -2
            true     | false
            "id":1   | "id":2
            "3":4    | "4":4
            """)
    void theComparisonNoticesAPlantedDifference(String right, String wrong) throws IOException {
        String frame = """
                {"views":{"2":{"opacity":0.5,"d":"M1 2","color":-1}},"ended":[{"id":1,"finished":true}],"values":{"3":4}}""";
        JsonNode exact = Replay.JSON.readTree("{\"compare\":\"exact\"}");
        assertThat(Comparison.differences(Replay.rows(frame), Replay.rows(frame), exact))
                .isEmpty();
        assertThat(Comparison.differences(Replay.rows(frame), Replay.rows(frame.replace(right, wrong)), exact))
                .isNotEmpty();
    }
}
