package dev.tweenery.nativedriver.trace;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.tweenery.nativedriver.Wording;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

/** A damaged line of a trace gives faults in our own words, and the lines after it are played. */
class TraceFuzzTest {
    private static final String LAST = """

            {"op":"frame","args":[1]}
            """;

    /** Replaces some bytes, each of which is one character here. */
    record Damage(int at, int length, String bytes) {}

    @Provide
    Arbitrary<String> lines() throws IOException {
        List<String> lines = new ArrayList<>();
        for (String name :
                List.of("three-views", "scroll-collapsing-header", "interpolate-strings", "tracking-timing")) {
            lines.addAll(Files.readAllLines(RecordedTracesTest.BUNDLED.resolve(name + ".jsonl"), ISO_8859_1).stream()
                    .limit(12)
                    .toList());
        }
        return Arbitraries.of(lines);
    }

    @Provide
    Arbitrary<List<Damage>> damage() {
        Arbitrary<String> tokens = Arbitraries.of(
                "",
                "{",
                "}",
                "[",
                "]",
                ",",
                ":",
                "\"",
                "'",
                "\\",
                "\\u",
                "\\ud800",
                "/",
                "/*",
                "#",
                "-",
                "+",
                ".",
                "0",
                "e999",
                "NaN",
                "-INF",
                "null",
                "9".repeat(30),
                "9".repeat(1100),
                "x".repeat(500),
                "\r",
                "\0",
                "\0\0\0",
                "\u00ff\u00fe",
                "\u00ef\u00bb\u00bf",
                "\"op\":1,",
                ",\"" + "k".repeat(500) + "\":1");
        Arbitrary<String> bytes =
                Arbitraries.strings().withCharRange('\0', '\u00ff').ofMaxLength(4);
        return Combinators.combine(
                        Arbitraries.integers().between(0, 2000),
                        Arbitraries.integers().between(0, 5),
                        Arbitraries.oneOf(tokens, bytes))
                .as(Damage::new)
                .list()
                .ofMinSize(1)
                .ofMaxSize(3);
    }

    @Property(seed = "3")
    void traceLines(@ForAll("lines") String line, @ForAll("damage") List<Damage> damage) {
        StringBuilder trace = new StringBuilder(line);
        for (Damage one : damage) {
            int at = one.at % (trace.length() + 1);
            trace.replace(at, at + one.length, one.bytes);
        }
        byte[] bytes = trace.append(LAST).toString().getBytes(ISO_8859_1);

        Replay replay =
                assertTimeoutPreemptively(Duration.ofMinutes(1), () -> Replay.of(new ByteArrayInputStream(bytes)));

        replay.faults().forEach(Wording::assertOurs);
        assertThat(replay.frames()).isNotEmpty();
    }
}
