package dev.tweenery.reference;

import static dev.tweenery.reference.ReferenceData.EPSILON;
import static dev.tweenery.reference.ReferenceData.allowFields;
import static dev.tweenery.reference.ReferenceData.assertClose;
import static dev.tweenery.reference.ReferenceData.number;
import static dev.tweenery.reference.ReferenceData.numbers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.databind.JsonNode;
import dev.tweenery.curve.Curve;
import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class FlutterReferenceCurvesTest {
    private static final double AT_A_VERTICAL_TANGENT = 1e-4;

    private final JsonNode data = ReferenceData.load("curves.json");

    @TestFactory
    Stream<DynamicTest> curvesMatchFlutter() {
        return ReferenceData.tests(data.get("cases"), FlutterReferenceCurvesTest::checkCase);
    }

    @TestFactory
    Stream<DynamicTest> whatFlutterRefusesIsRefused() {
        return ReferenceData.tests(data.get("errors"), FlutterReferenceCurvesTest::checkError);
    }

    static void checkCase(JsonNode entry) {
        allowFields(
                entry,
                "id",
                "curve",
                "definition",
                "t",
                "flutter",
                "exact",
                "maxDiff",
                "maxDiffDense",
                "illConditionedT",
                "epsilon",
                "quirks");
        // An empty interval's step has already risen at its own time, as Flutter's has, so nothing need be left out.
        ReferenceData.quirks(entry, "nan-clamp");
        Curve curve = ReferenceCurves.parse(entry.path("curve"));
        if (entry.has("definition")) {
            assertThat(curve).isEqualTo(ReferenceCurves.parse(entry.get("definition")));
        }
        double[] times = numbers(entry.get("t"));
        // Flutter only approximates its cubics, so its own values count only where there are no exact ones.
        double[] expected = numbers(entry.get(entry.has("exact") ? "exact" : "flutter"));
        double[] steep = entry.has("illConditionedT") ? numbers(entry.get("illConditionedT")) : new double[0];
        assertThat(expected).isNotEmpty().hasSameSizeAs(times);
        for (int i = 0; i < times.length; i++) {
            double t = times[i];
            double eps = Arrays.stream(steep).anyMatch(other -> other == t)
                    ? AT_A_VERTICAL_TANGENT
                    : number(entry, "epsilon", EPSILON);
            assertClose(expected[i], curve.transform(t), eps, "at " + t);
        }
    }

    static void checkError(JsonNode entry) {
        allowFields(entry, "id", "curve", "t");
        assertThatIllegalArgumentException().isThrownBy(() -> {
            Curve curve = ReferenceCurves.parse(entry.path("curve"));
            if (entry.has("t")) {
                curve.transform(number(entry.get("t")));
            }
        });
    }
}
