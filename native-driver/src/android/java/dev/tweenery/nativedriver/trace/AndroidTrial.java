package dev.tweenery.nativedriver.trace;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;

/** Holds {@code replay} against React Native's real Android driver, on random graphs and calls. */
class AndroidTrial {
    private static final long FIRST_SEED = Long.getLong("seed", 1);
    private static final long CASES = Long.getLong("cases", 5000);
    private static final int MOST_KEPT = 20;
    private static final JsonNode EXACT = Replay.JSON.valueToTree(Map.of("compare", "exact"));
    private static final JsonNode WITHIN_ONE = Replay.JSON.valueToTree(Map.of("compare", "tolerance", "tolerance", 1));

    @Test
    void everyFrameOfEveryCaseIsTheSame() throws IOException {
        Path folder = Files.createDirectories(Path.of("target", "android"));
        List<String> failures = new ArrayList<>();
        long lines = 0;
        for (long seed = FIRST_SEED; seed < FIRST_SEED + CASES; seed++) {
            AndroidReplay android = RandomScript.play(seed);
            String trace = android.trace.toString();
            lines += trace.lines().count();
            List<String> differences = differences(android.frames, trace);
            if (!differences.isEmpty()) {
                Path file = folder.resolve(seed + ".jsonl");
                failures.add(file + ": " + differences.get(0));
                if (failures.size() <= MOST_KEPT) {
                    Files.writeString(file, trace);
                }
            }
        }
        System.out.println(CASES + " cases of " + lines + " lines in all; " + failures.size() + " differ");

        assertThat(failures.stream().limit(MOST_KEPT)).isEmpty();
    }

    @Test
    void aTraceThatHasLostAnyOneKindOfCallIsCaught() throws IOException {
        Set<String> sent = new HashSet<>();
        Set<String> caught = new HashSet<>();
        for (long seed = 1; seed <= 50; seed++) {
            AndroidReplay android = RandomScript.play(seed);
            String trace = android.trace.toString();
            for (JsonNode line : Replay.rows(trace)) {
                sent.add(line.get("op").asText());
            }
            for (String op : sent) {
                if (!caught.contains(op)
                        && !differences(android.frames, trace.replaceAll("(?m)^.*\"" + op + "\".*$", ""))
                                .isEmpty()) {
                    caught.add(op);
                }
            }
        }
        sent.removeAll(caught);

        // Neither has any output: the nodes that are dropped have lost their edges already.
        assertThat(sent).containsExactlyInAnyOrder("restoreDefaultValues", "dropAnimatedNode");
    }

    private static List<String> differences(List<JsonNode> android, String trace) throws IOException {
        Replay replay = Replay.of(trace);
        // A replay names a view as soon as it looks it up, even if that is disconnected before anything is written.
        replay.frames().forEach(frame -> ((ObjectNode) frame.get("views")).removeIf(JsonNode::isEmpty));
        List<String> differences = new ArrayList<>(replay.faults());
        differences.addAll(
                Comparison.differences(withoutMixedColors(android), withoutMixedColors(replay.frames()), EXACT));
        differences.addAll(Comparison.differences(android, replay.frames(), WITHIN_ONE));
        return differences;
    }

    private static List<JsonNode> withoutMixedColors(List<JsonNode> frames) {
        List<JsonNode> copies =
                frames.stream().<JsonNode>map(JsonNode::deepCopy).toList();
        copies.forEach(
                frame -> frame.get("views").forEach(view -> ((ObjectNode) view).remove(RandomGraph.MIXED_COLOR)));
        return copies;
    }
}
