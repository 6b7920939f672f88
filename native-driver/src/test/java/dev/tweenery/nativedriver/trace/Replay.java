package dev.tweenery.nativedriver.trace;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;

/** What playing a trace gave. Each fault is its line's number, a colon and its message. */
record Replay(List<JsonNode> frames, List<String> faults) {
    static final ObjectMapper JSON = new ObjectMapper();

    static Replay of(String trace) throws IOException {
        return of(new ByteArrayInputStream(trace.getBytes(UTF_8)));
    }

    static Replay of(InputStream trace) throws IOException {
        StringWriter out = new StringWriter();
        List<String> faults = new ArrayList<>();
        long count = TracePlayer.play(trace, out, (line, message) -> faults.add(line + ": " + message));
        assertThat(count).isEqualTo(faults.size());
        return new Replay(rows(out.toString()), faults);
    }

    static List<JsonNode> rows(String text) throws IOException {
        List<JsonNode> rows = new ArrayList<>();
        for (String line : text.lines().toList()) {
            rows.add(JSON.readTree(line));
        }
        return rows;
    }
}
