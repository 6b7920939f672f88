package dev.tweenery.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class InspectCommandTest {
    private static final String LOOP = """
            {"op":"createAnimatedNode","args":[1,{"type":"value","value":0}]}
            {"op":"startAnimatingNode","args":[1,1,{"type":"frames","frames":[0,1],"toValue":1,"iterations":-1}]}
            {"op":"frame","args":[0]}
            {"op":"frame","args":[2000000000]}
            """;

    @TempDir
    Path folder;

    private Path page() {
        return folder.resolve("a report.html");
    }

    private Outcome inspect(String content, String... options) throws IOException {
        Path file = Files.writeString(folder.resolve("in.jsonl"), content);
        return Outcome.of(
                Stream.concat(Stream.of("inspect", file.toString(), "-o", page().toString()), Stream.of(options))
                        .toArray(String[]::new));
    }

    @Test
    void itWritesThePageAndPrintsTheFindings() throws IOException {
        Outcome outcome = inspect(LOOP);
        assertThat(outcome.status()).isZero();
        assertThat(outcome.out())
                .startsWith("Never ended: value 1 was still going after 2.0 s")
                .contains("At line 2");
        assertThat(Files.readString(page())).startsWith("<!doctype html>").contains("The MIT License", "Leon Sorokin");
        assertThat(inspect(LOOP, "--to", "1s")).isEqualTo(new Outcome(0, "", ""));
    }

    @Test
    void aFaultyLineIsReportedAndTheRestIsShown() throws IOException {
        Outcome outcome = inspect("nonsense\n" + LOOP);
        assertThat(outcome.status()).isEqualTo(1);
        assertThat(outcome.err()).contains("in.jsonl:1: not valid JSON");
        assertThat(page()).exists();
    }

    @Test
    void aFileThatCannotBeUnderstoodLeavesAnEarlierPageAlone() throws IOException {
        Files.writeString(page(), "earlier");
        assertThat(inspect("{\"format\":\"tweenery-recording\",\"version\":9}\n")
                        .err())
                .contains("in.jsonl:1: this recording is in format version 9");
        assertThat(inspect("nonsense\n").status()).isEqualTo(1);
        assertThat(page()).hasContent("earlier");
    }

    @Test
    void aFileOrAStretchWithNothingInItIsRefusedAndLeavesAnEarlierPage() throws IOException {
        Files.writeString(page(), "earlier");
        for (String nothing : List.of("", "\uFEFF\r\n\r\n")) {
            Outcome empty = inspect(nothing);
            assertThat(empty.status()).isEqualTo(1);
            assertThat(empty.err()).contains("in.jsonl: the file is empty");
        }
        Outcome late = inspect(LOOP, "--from", "9s");
        assertThat(late.status()).isEqualTo(1);
        assertThat(late.err()).contains("in.jsonl: there is no frame from 9.0 s on");
        assertThat(page()).hasContent("earlier");
    }

    @Test
    void aTraceInUtf16IsNamedAsNotUtf8AndLeavesAnEarlierPage() throws IOException {
        Files.writeString(page(), "earlier");
        Path file = Files.writeString(folder.resolve("in.jsonl"), "\uFEFF" + LOOP, StandardCharsets.UTF_16LE);
        Outcome outcome = Outcome.of("inspect", file.toString(), "-o", page().toString());
        assertThat(outcome.err()).startsWith(file + ":1: ").contains("must be UTF-8 text");
        assertThat(page()).hasContent("earlier");
    }

    @Test
    void wrongUsageIsNamed() throws IOException {
        assertThat(inspect(LOOP, "--from", "soon").err()).contains("--from must be a time");
        assertThat(inspect(LOOP, "--from", "2s", "--to", "1s").err()).contains("--from must not be after --to");
        String file = folder.resolve("in.jsonl").toString();
        assertThat(Outcome.of("inspect", file, "-o", file).err()).contains("must be an .html file");
        assertThat(Outcome.of("inspect", "missing.jsonl", "-o", page().toString())
                        .err())
                .contains("missing.jsonl: no such file");
    }
}
