package dev.tweenery.reference;

import static dev.tweenery.reference.ReferenceData.EPSILON;
import static dev.tweenery.reference.ReferenceData.allowFields;
import static dev.tweenery.reference.ReferenceData.assertClose;
import static dev.tweenery.reference.ReferenceData.bool;
import static dev.tweenery.reference.ReferenceData.list;
import static dev.tweenery.reference.ReferenceData.number;
import static dev.tweenery.reference.ReferenceData.numbers;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.tweenery.physics.FrictionSimulation;
import dev.tweenery.physics.Simulation;
import dev.tweenery.physics.Spring;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.TestFactory;

class FlutterReferenceSimulationsTest {
    private static final int LAST_FRAME = 3600;
    private static final double FRAME_MICROS = 16_667;
    private static final double A_DAY = 86_400;

    private final JsonNode data = ReferenceData.load("simulations.json");

    @TestFactory
    Stream<DynamicTest> simulationsMatchFlutter() {
        return ReferenceData.tests(data.get("cases"), FlutterReferenceSimulationsTest::checkCase);
    }

    @TestFactory
    Stream<DynamicTest> whatFlutterRefusesIsRefused() {
        return ReferenceData.tests(data.get("errors"), entry -> {
            allowFields(entry, "id", "simulation", "t");
            assertThatIllegalArgumentException().isThrownBy(() -> {
                Simulation simulation = ReferenceSimulations.parse(entry.path("simulation"));
                if (entry.has("t")) {
                    simulation.x(number(entry.get("t")));
                }
            });
        });
    }

    static void checkCase(JsonNode entry) {
        allowFields(entry, "id", "simulation", "t", "x", "dx", "isDone", "derived", "epsilon", "quirks");
        Set<String> quirks = ReferenceData.quirks(entry, "never-done", "one-sided-cap");
        double[] times = numbers(entry.get("t"));
        assertThat(times).isNotEmpty();
        Simulation simulation = ReferenceSimulations.parse(entry.path("simulation"));
        if (quirks.contains("one-sided-cap")) {
            checkSymmetry(entry.get("simulation").findParent("leadingExtent"), times);
            return;
        }
        boolean flutterEnds = !quirks.contains("never-done");
        double eps = number(entry, "epsilon", EPSILON);
        double[] x = numbers(entry.get("x"));
        double[] dx = numbers(entry.get("dx"));
        List<JsonNode> done = list(entry.get("isDone"));
        assertThat(List.of(x.length, dx.length, done.size())).as("list lengths").containsOnly(times.length);
        for (int i = 0; i < times.length; i++) {
            assertClose(x[i], simulation.x(times[i]), eps, "x at " + times[i]);
            assertClose(dx[i], simulation.dx(times[i]), eps, "dx at " + times[i]);
            if (flutterEnds) {
                assertThat(simulation.isDone(times[i]))
                        .as("isDone at %s", times[i])
                        .isEqualTo(bool(done.get(i)));
            }
        }
        if (!flutterEnds) {
            assertThat(simulation.isDone(A_DAY)).as("ends in finite time").isTrue();
        }
        for (Map.Entry<String, JsonNode> field : entry.path("derived").properties()) {
            boolean relaxed = (field.getKey().equals("firstDoneFrame") && !flutterEnds)
                    || (field.getKey().equals("springType") && entry.has("epsilon"));
            if (!relaxed) {
                checkDerived(field.getKey(), field.getValue(), simulation, entry.get("simulation"), eps);
            }
        }
    }

    private static void checkDerived(
            String name, JsonNode expected, Simulation simulation, JsonNode description, double eps) {
        Supplier<Spring> spring = () -> ReferenceSimulations.spring(description.path("spring"));
        switch (name) {
            case "firstDoneFrame" ->
                assertClose(expected.isNull() ? -1 : number(expected), firstDoneFrame(simulation), 0, name);
            case "springType" ->
                assertThat(spring.get().type().name().replace("_", "")).isEqualToIgnoringCase(expected.asText());
            case "mass" -> assertClose(number(expected), spring.get().mass(), eps, name);
            case "stiffness" -> assertClose(number(expected), spring.get().stiffness(), eps, name);
            case "damping" -> assertClose(number(expected), spring.get().damping(), eps, name);
            case "bounce" -> assertClose(number(expected), spring.get().bounce(), eps, name);
            case "durationMillis" ->
                assertClose(number(expected), Math.floor(spring.get().duration().toNanos() / 1e6 + 0.5), 0, name);
            case "finalX" -> assertClose(number(expected), ((FrictionSimulation) simulation).finalX(), eps, name);
            case "timeAtX" -> {
                for (JsonNode pair : list(expected)) {
                    allowFields(pair, "x", "time");
                    double x = number(pair.get("x"));
                    assertClose(
                            number(pair.get("time")),
                            ((FrictionSimulation) simulation).timeAtX(x),
                            eps,
                            "time at " + x);
                }
            }
            default -> throw new AssertionError("unknown derived field " + name);
        }
    }

    private static int firstDoneFrame(Simulation simulation) {
        return IntStream.rangeClosed(0, LAST_FRAME)
                .filter(frame -> simulation.isDone(frame * FRAME_MICROS / 1e6))
                .findFirst()
                .orElse(-1);
    }

    /** Flutter caps a fling only when it is positive, so a negative one is held against its own mirror image. */
    private static void checkSymmetry(JsonNode fling, double[] times) {
        ObjectNode mirrored = fling.deepCopy();
        mirrored.put("position", -number(fling.get("position")))
                .put("velocity", -number(fling.get("velocity")))
                .put("leadingExtent", -number(fling.get("trailingExtent")))
                .put("trailingExtent", -number(fling.get("leadingExtent")));
        Simulation actual = ReferenceSimulations.parse(fling);
        Simulation mirror = ReferenceSimulations.parse(mirrored);
        for (double t : times) {
            assertClose(-mirror.x(t), actual.x(t), EPSILON, "mirrored x at " + t);
            assertClose(-mirror.dx(t), actual.dx(t), EPSILON, "mirrored dx at " + t);
            assertThat(actual.isDone(t)).as("mirrored isDone at %s", t).isEqualTo(mirror.isDone(t));
        }
    }
}
