package dev.tweenery.react.tree;

import dev.tweenery.react.view.Semantics;
import java.util.Map;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** Reads what {@code semantics.ts} makes of a view's accessibility props. */
final class SemanticsDecoder {
    private SemanticsDecoder() {}

    static Semantics decode(Object value) {
        Map<?, ?> fields = Decoder.map(value);
        return new Semantics(
                text(fields.get("role")),
                text(fields.get("label")),
                text(fields.get("hint")),
                fields.containsKey("whole"),
                Decoder.list(fields.get("states")).stream()
                        .map(name -> Semantics.State.valueOf(text(name)))
                        .collect(Collectors.toSet()),
                text(fields.get("value")),
                fields.get("range") == null ? null : range(Decoder.numbers(fields.get("range"))),
                Decoder.list(fields.get("actions")).stream()
                        .map(SemanticsDecoder::text)
                        .toList());
    }

    private static Semantics.Range range(double[] numbers) {
        return new Semantics.Range(numbers[0], numbers[1], numbers[2]);
    }

    private static String text(@Nullable Object value) {
        return value == null ? "" : Decoder.text(value);
    }
}
