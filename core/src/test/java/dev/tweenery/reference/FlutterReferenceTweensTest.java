package dev.tweenery.reference;

import static dev.tweenery.reference.ReferenceData.EPSILON;
import static dev.tweenery.reference.ReferenceData.allowFields;
import static dev.tweenery.reference.ReferenceData.list;
import static dev.tweenery.reference.ReferenceData.number;
import static dev.tweenery.reference.ReferenceData.numbers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tweenery.animation.Animatable;
import dev.tweenery.color.Rgba;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class FlutterReferenceTweensTest {
    private final JsonNode data = ReferenceData.load("tweens.json");

    @TestFactory
    Stream<DynamicTest> aTweenGivesFluttersValues() {
        return ReferenceData.tests(data.get("cases"), FlutterReferenceTweensTest::compare);
    }

    @TestFactory
    Stream<DynamicTest> whatFlutterRefusesIsRefused() {
        return ReferenceData.tests(data.get("errors"), entry -> {
            allowFields(entry, "id", "tween", "t");
            assertThatThrownBy(() -> {
                        Animatable<?> tween = ReferenceTweens.parse(entry.path("tween"));
                        if (entry.has("t")) {
                            tween.transform(number(entry.get("t")));
                        }
                    })
                    .isInstanceOfAny(IllegalArgumentException.class, IllegalStateException.class);
        });
    }

    private static void compare(JsonNode entry) {
        allowFields(entry, "id", "about", "tween", "t", "values", "argb32", "quirks", "epsilon");
        Set<String> quirks = ReferenceData.quirks(entry, "matrix-decompose", "nan-clamp");
        Animatable<?> tween = ReferenceTweens.parse(entry.path("tween"));
        double[] times = numbers(entry.get("t"));
        List<JsonNode> values = list(entry.get("values"));
        assertThat(values).isNotEmpty().hasSameSizeAs(times);
        for (int i = 0; i < times.length; i++) {
            double t = times[i];
            Object actual = tween.transform(t);
            if ((quirks.contains("matrix-decompose") && t != 0 && t != 1)
                    || (quirks.contains("nan-clamp") && isAtEmptyInterval(entry.get("tween"), t))) {
                continue;
            }
            ReferenceTweens.assertValue(values.get(i), actual, number(entry, "epsilon", EPSILON), "value at " + t);
            if (entry.has("argb32")) {
                assertPacked(list(entry.get("argb32")).get(i), (Rgba) actual, "argb32 at " + t);
            }
        }
    }

    private static boolean isAtEmptyInterval(JsonNode tween, double t) {
        boolean here = tween.path("type").asText().equals("interval")
                && number(tween.get("begin")) == t
                && number(tween.get("end")) == t;
        return here || tween.valueStream().anyMatch(child -> isAtEmptyInterval(child, t));
    }

    private static void assertPacked(JsonNode expected, Rgba actual, String what) {
        assertThat(actual == null).as("%s is null", what).isEqualTo(expected.isNull());
        if (actual != null) {
            int wanted = ReferenceTweens.argb(expected);
            for (int shift = 0; shift < 32; shift += 8) {
                assertThat((actual.toArgb() >> shift) & 0xFF).as(what).isCloseTo((wanted >> shift) & 0xFF, within(1));
            }
        }
    }
}
