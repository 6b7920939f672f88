package dev.tweenery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReplayCommandTest {
    private static final String TRACE = """
            {"op":"createAnimatedNode","args":[1,{"type":"value","value":0.5,"offset":0}]}
            {"op":"createAnimatedNode","args":[2,{"type":"props","props":{"opacité":1}}]}
            {"op":"connectAnimatedNodeToView","args":[2,7]}
            {"op":"frame","args":[0]}
            """;
    private static final String FRAME =
            "{\"frame\":0,\"views\":{\"7\":{\"opacité\":0.5}},\"ended\":[],\"values\":{}}\n";

    @TempDir
    Path folder;

    @Test
    void aTraceGivesOneLineAFrame() throws IOException {
        Path trace = Files.writeString(folder.resolve("a trace.jsonl"), TRACE);
        assertThat(Outcome.of("replay", trace.toString())).isEqualTo(new Outcome(0, FRAME, ""));
    }

    @Test
    void aFaultIsReportedByFileAndLineAndTheRestIsPlayed() throws IOException {
        Path trace =
                Files.writeString(folder.resolve("bad.jsonl"), "{\"op\":\"dropAnimatedNode\",\"args\":[9]}\n" + TRACE);
        String report = trace + ":1: dropAnimatedNode(9): there is no node 9" + System.lineSeparator();
        assertThat(Outcome.of("replay", trace.toString())).isEqualTo(new Outcome(1, FRAME, report));
    }

    @Test
    void aFileThatCannotBeReadIsNamed() {
        for (Path path : List.of(folder, folder.resolve("missing.jsonl"))) {
            Outcome outcome = Outcome.of("replay", path.toString());
            assertThat(outcome.status()).isEqualTo(2);
            assertThat(outcome.err()).startsWith("tweenery replay: " + path + ": ");
        }
    }
}
