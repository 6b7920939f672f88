package dev.tweenery.reference;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.File;
import java.io.IOException;
import java.net.URISyntaxException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;

/**
 * Reads reference data strictly. Whatever cannot be run is an {@link AssertionError}, so that it is never mistaken for
 * the {@link IllegalArgumentException} with which the engine refuses an argument.
 */
final class ReferenceData {
    static final double EPSILON = 1e-9;

    private static final Map<String, String> SCHEMAS = Map.of(
            "curves.json", "flutter-curves/1",
            "simulations.json", "flutter-simulations/1",
            "tweens.json", "flutter-tweens/1",
            "controller.json", "flutter-controller/1");
    private static final ObjectMapper JSON = new ObjectMapper().enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS);

    private ReferenceData() {}

    /**
     * The {@code cases} and {@code errors} of one of the four files, from the folder in {@code flutter.reference} or
     * else from the test resources. Both are empty if the folder holds only the other kinds.
     */
    static JsonNode load(String fileName) {
        String given = System.getProperty("flutter.reference");
        return load(given == null ? bundledFolder() : folder(given), fileName);
    }

    /** Files count by their schema and not their name, so that none in the folder can be passed over. */
    static JsonNode load(File folder, String fileName) {
        File[] files = folder.listFiles((parent, name) -> name.endsWith(".json"));
        assertThat(files).as("JSON files in %s", folder).isNotEmpty();
        Arrays.sort(files);
        String schema = Objects.requireNonNull(SCHEMAS.get(fileName), fileName);
        ObjectNode merged = JSON.createObjectNode().put("schema", schema);
        ArrayNode cases = merged.putArray("cases");
        ArrayNode errors = merged.putArray("errors");
        for (File file : files) {
            JsonNode data = read(file);
            assertThat(data.path("schema").asText()).as("schema of %s", file).isIn(SCHEMAS.values());
            allowFields(data, "schema", "cases", "errors");
            List<JsonNode> ownCases = data.has("cases") ? list(data.get("cases")) : List.of();
            List<JsonNode> ownErrors = data.has("errors") ? list(data.get("errors")) : List.of();
            assertThat(ownCases.size() + ownErrors.size())
                    .as("cases in %s", file)
                    .isPositive();
            if (data.get("schema").asText().equals(schema)) {
                cases.addAll(ownCases);
                errors.addAll(ownErrors);
            }
        }
        return merged;
    }

    /** Maven runs tests in the module's folder, but a relative path is most likely meant from the project's root. */
    static File folder(String path) {
        File fromRoot = Path.of("..").resolve(path).toFile();
        File folder = fromRoot.isDirectory() ? fromRoot : new File(path);
        assertThat(path.isEmpty() || !folder.isDirectory())
                .withFailMessage("no reference folder at \"%s\"", path)
                .isFalse();
        return folder;
    }

    static JsonNode read(File file) {
        try {
            return JSON.readTree(file);
        } catch (IOException e) {
            throw new AssertionError("cannot read " + file + ": " + e.getMessage(), e);
        }
    }

    /** One test for each entry, named by its id. A failure carries the id too, since Maven's summary does not. */
    static Stream<DynamicTest> tests(JsonNode entries, Consumer<JsonNode> check) {
        return list(entries).stream().map(entry -> {
            String id = entry.path("id").asText(entry.toString());
            return DynamicTest.dynamicTest(id, () -> {
                try {
                    check.accept(entry);
                } catch (AssertionError | RuntimeException e) {
                    throw new AssertionError(id + ": " + e.getMessage(), e);
                }
            });
        });
    }

    /** Fails on a field that is not among those named. */
    static void allowFields(JsonNode node, String... names) {
        assertThat(node.isObject())
                .withFailMessage("expected an object, but found %s", node)
                .isTrue();
        node.fieldNames()
                .forEachRemaining(name -> assertThat(name).as("a known field").isIn((Object[]) names));
    }

    /** The case's quirks. Fails on one that is not among those named. */
    static Set<String> quirks(JsonNode entry, String... known) {
        Set<String> quirks = new HashSet<>();
        if (entry.has("quirks")) {
            list(entry.get("quirks")).forEach(quirk -> quirks.add(quirk.asText()));
        }
        assertThat(quirks).as("known quirks").isSubsetOf(known);
        return quirks;
    }

    static List<JsonNode> list(JsonNode array) {
        assertThat(array != null && array.isArray())
                .withFailMessage("expected a list, but found %s", array)
                .isTrue();
        List<JsonNode> items = new ArrayList<>();
        array.forEach(items::add);
        return items;
    }

    /** A number, or one of the strings that stand for the non-finite ones. */
    static double number(JsonNode node) {
        if (node != null && node.isNumber()) {
            return node.doubleValue();
        }
        assertThat(node == null ? null : node.asText()).as("a number").isIn("Infinity", "-Infinity", "NaN");
        return Double.parseDouble(node.asText());
    }

    /** A field that may be left out. */
    static double number(JsonNode node, String field, double otherwise) {
        return node.has(field) ? number(node.get(field)) : otherwise;
    }

    static double[] numbers(JsonNode array) {
        return list(array).stream().mapToDouble(ReferenceData::number).toArray();
    }

    static boolean bool(JsonNode node) {
        assertThat(node.isBoolean())
                .withFailMessage("expected true or false, but found %s", node)
                .isTrue();
        return node.booleanValue();
    }

    static void assertClose(double expected, double actual, double eps, String what) {
        boolean close = Double.isFinite(expected)
                ? Math.abs(actual - expected) <= eps * Math.max(1, Math.abs(expected))
                : Double.compare(expected, actual) == 0;
        if (!close) {
            throw new AssertionError(what + ": expected " + expected + " within " + eps + ", but was " + actual);
        }
    }

    private static File bundledFolder() {
        try {
            return new File(ReferenceData.class.getResource("/flutter").toURI());
        } catch (URISyntaxException e) {
            throw new AssertionError(e);
        }
    }
}
