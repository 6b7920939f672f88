package dev.tweenery.reference;

import static dev.tweenery.reference.ReferenceData.assertClose;
import static dev.tweenery.reference.ReferenceData.list;
import static dev.tweenery.reference.ReferenceData.number;
import static dev.tweenery.reference.ReferenceData.numbers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tweenery.color.ColorSpace;
import dev.tweenery.color.Rgba;
import dev.tweenery.curve.Cubic;
import dev.tweenery.curve.Curve;
import dev.tweenery.curve.Curves;
import java.io.File;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** The easing and colour-mixing vectors of the web platform tests, which are not part of this project. */
@EnabledIfSystemProperty(
        named = "css.reference",
        matches = ".*",
        disabledReason = "set css.reference to the folder that holds easing.json and colour-mixing.json")
class CssReferenceTest {
    @TestFactory
    Stream<DynamicTest> keywordsAreTheirCubics() {
        return each("easing.json", "keywords", entry -> {
            double[] p = numbers(entry.get("cubicBezier"));
            Curve cubic = new Cubic(p[0], p[1], p[2], p[3]);
            for (int i = 0; i <= 100; i++) {
                assertClose(
                        cubic.transform(i / 100.0), parse(entry, "input").transform(i / 100.0), 1e-9, "at " + i + "%");
            }
        });
    }

    @TestFactory
    Stream<DynamicTest> validTextMeansWhatItsSerialisationMeans() {
        return each(
                "easing.json",
                "valid",
                entry -> assertThat(parse(entry, "input")).isEqualTo(parse(entry, "serialized")));
    }

    @TestFactory
    Stream<DynamicTest> invalidTextIsRefusedWithItsColumn() {
        return each(
                "easing.json",
                "invalid",
                entry -> assertThatIllegalArgumentException()
                        .isThrownBy(() -> parse(entry, "input"))
                        .withMessageContainingAll('"' + entry.get("input").asText() + '"', "at column "));
    }

    @TestFactory
    Stream<DynamicTest> linearFillsInMissingPositions() {
        return each("easing.json", "linearPoints", entry -> {
            Curve curve = parse(entry, "input");
            List<double[]> points = list(entry.get("points")).stream()
                    .map(ReferenceData::numbers)
                    .toList();
            for (int i = 1; i < points.size(); i++) {
                double[] from = points.get(i - 1);
                double[] to = points.get(i);
                for (double share = 0.25; share < 1 && to[0] > from[0]; share += 0.25) {
                    double t = from[0] + (to[0] - from[0]) * share;
                    assertClose(
                            from[1] + (to[1] - from[1]) * share,
                            curve.transform(t),
                            number(entry.get("tolerance")),
                            "at " + t);
                }
            }
        });
    }

    /** A curve is a function of time alone, so the vectors that set the Web Animations "before flag" do not apply. */
    @TestFactory
    Stream<DynamicTest> outputsMatch() {
        return Stream.of("outputs", "derivedOutputs")
                .flatMap(section -> section("easing.json", section))
                .filter(entry -> !entry.path("beforeFlag").asBoolean())
                .map(entry -> DynamicTest.dynamicTest(entry.get("easing").asText(), () -> {
                    for (JsonNode sample : list(entry.get("samples"))) {
                        double[] pair = numbers(sample);
                        assertClose(
                                pair[1],
                                parse(entry, "easing").transform(pair[0]),
                                number(entry.get("tolerance")),
                                entry.get("easing") + " at " + pair[0]);
                    }
                }));
    }

    @TestFactory
    Stream<DynamicTest> equivalentEasingsAgree() {
        return each("easing.json", "equivalent", entry -> {
            for (double t : numbers(entry.get("at"))) {
                assertClose(
                        parse(entry, "a").transform(t),
                        parse(entry, "b").transform(t),
                        number(entry.get("tolerance")),
                        "at " + t);
            }
        });
    }

    @TestFactory
    Stream<DynamicTest> coloursMixAsInCss() {
        return each("colour-mixing.json", "mix", entry -> {
            ColorSpace space = Map.of("srgb", ColorSpace.SRGB, "srgb-linear", ColorSpace.LINEAR_SRGB)
                    .get(entry.get("space").asText());
            Rgba mixed =
                    space.mix(color(space, entry.get("from")), color(space, entry.get("to")), number(entry.get("t")));
            double[] actual = new double[4];
            space.encode(mixed, actual);
            double[] expected = numbers(entry.get("expected"));
            for (int i = 0; i < 4; i++) {
                assertClose(expected[i], i < 3 ? actual[i] / actual[3] : actual[i], 1e-6, "component " + i);
            }
        });
    }

    /** The vectors give straight components in the named space. */
    private static Rgba color(ColorSpace space, JsonNode node) {
        double[] c = numbers(node);
        Rgba opaque = space.decode(new double[] {c[0], c[1], c[2], 1});
        return new Rgba(opaque.red(), opaque.green(), opaque.blue(), c[3]);
    }

    private static Curve parse(JsonNode entry, String field) {
        return Curves.parse(entry.get(field).asText());
    }

    private static Stream<DynamicTest> each(String file, String section, Consumer<JsonNode> check) {
        return section(file, section)
                .map(entry -> DynamicTest.dynamicTest(entry.toString(), () -> check.accept(entry)));
    }

    private static Stream<JsonNode> section(String file, String section) {
        File folder = ReferenceData.folder(System.getProperty("css.reference"));
        List<JsonNode> entries = list(ReferenceData.read(new File(folder, file)).get(section));
        assertThat(entries).as(section).isNotEmpty();
        return entries.stream();
    }
}
