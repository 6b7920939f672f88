package dev.tweenery.nativedriver.trace;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Holds a replay's frames against recorded ones, by the rules in the README of the traces. */
final class Comparison {
    private static final double EPSILON = 1e-6;
    private static final Pattern NUMBER = Pattern.compile("[+-]?(?:\\d+\\.?\\d*|\\.\\d+)(?:[eE][+-]?\\d+)?");

    private final List<String> differences = new ArrayList<>();
    private final double tolerance;

    private Comparison(double tolerance) {
        this.tolerance = tolerance;
    }

    static List<String> differences(List<JsonNode> want, List<JsonNode> got, JsonNode label) {
        if (want.size() != got.size()) {
            return List.of("expected " + want.size() + " frames, got " + got.size());
        }
        boolean lastOnly = label.get("compare").asText().equals("final");
        Comparison comparison = new Comparison(label.path("tolerance").asDouble(0));
        ObjectNode wanted = JsonNodeFactory.instance.objectNode();
        ObjectNode shown = JsonNodeFactory.instance.objectNode();
        for (int i = 0; i < want.size(); i++) {
            accumulate(wanted, want.get(i));
            accumulate(shown, got.get(i));
            if (!lastOnly || i == want.size() - 1) {
                comparison.compare("frame " + i, wanted, shown);
            }
        }
        comparison.compareEnds(
                ends(want),
                ends(got),
                lastOnly ? want.size() : label.path("endSlack").asInt(0));
        return comparison.differences;
    }

    private static void accumulate(ObjectNode state, JsonNode frame) {
        state.withObjectProperty("values").setAll((ObjectNode) frame.get("values"));
        ObjectNode views = state.withObjectProperty("views");
        frame.get("views")
                .properties()
                .forEach(view -> views.withObjectProperty(view.getKey()).setAll((ObjectNode) view.getValue()));
    }

    private static List<End> ends(List<JsonNode> frames) {
        List<End> ends = new ArrayList<>();
        for (int i = 0; i < frames.size(); i++) {
            for (JsonNode end : frames.get(i).get("ended")) {
                ends.add(new End(i, end));
            }
        }
        ends.sort(Comparator.comparingInt(end -> end.result.get("id").asInt()));
        return ends;
    }

    private void compareEnds(List<End> want, List<End> got, int slack) {
        if (want.size() != got.size()) {
            differences.add("expected the ends " + want + ", got " + got);
            return;
        }
        for (int i = 0; i < want.size(); i++) {
            End wanted = want.get(i);
            End seen = got.get(i);
            if (Math.abs(wanted.frame - seen.frame) > slack
                    || !wanted.result.get("id").equals(seen.result.get("id"))) {
                differences.add("expected " + wanted + ", got " + seen);
            }
            compare("end " + wanted.result.get("id"), wanted.result, seen.result);
        }
    }

    private void compare(String path, JsonNode want, JsonNode got) {
        if (want.isObject() && got.isObject() && want.size() == got.size()) {
            want.properties()
                    .forEach(entry -> compare(path + "." + entry.getKey(), entry.getValue(), got.path(entry.getKey())));
        } else if (want.isArray() && got.isArray() && want.size() == got.size()) {
            for (int i = 0; i < want.size(); i++) {
                compare(path + "[" + i + "]", want.get(i), got.get(i));
            }
        } else if (!sameLeaf(path, want, got)) {
            differences.add(path + ": expected " + want + ", got " + got);
        }
    }

    private boolean sameLeaf(String path, JsonNode want, JsonNode got) {
        if (want.isNumber() && got.isNumber()) {
            return path.toLowerCase(Locale.ROOT).endsWith("color")
                    ? got.asDouble() % 1 == 0 && allClose(channels(want), channels(got))
                    : close(want.asDouble(), got.asDouble());
        }
        if (want.isTextual() && got.isTextual()) {
            return Arrays.equals(NUMBER.split(want.asText(), -1), NUMBER.split(got.asText(), -1))
                    && allClose(numbers(want), numbers(got));
        }
        return want.equals(got);
    }

    private static double[] channels(JsonNode color) {
        return IntStream.of(24, 16, 8, 0)
                .mapToDouble(shift -> (int) (color.asLong() >> shift) & 0xFF)
                .toArray();
    }

    private static double[] numbers(JsonNode text) {
        return NUMBER.matcher(text.asText())
                .results()
                .mapToDouble(match -> Double.parseDouble(match.group()))
                .toArray();
    }

    private boolean allClose(double[] want, double[] got) {
        return IntStream.range(0, want.length).allMatch(i -> close(want[i], got[i]));
    }

    private boolean close(double want, double got) {
        return Math.abs(want - got) <= Math.max(tolerance, EPSILON * Math.max(1, Math.abs(want)));
    }

    private record End(int frame, JsonNode result) {}
}
