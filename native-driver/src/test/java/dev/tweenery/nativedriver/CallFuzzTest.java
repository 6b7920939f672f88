package dev.tweenery.nativedriver;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import dev.tweenery.graph.TransformStep;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.RandomDistribution;
import org.junit.jupiter.api.Test;

/** Damaged calls give faults in our own words, and never a crash, a hang or a number that a view cannot use. */
class CallFuzzTest {
    /** A flat array with every opcode, node type and animation type. */
    private static final String SCENE = """
            [1, 1, {type: 'value', value: 0, offset: 1}, 1, 2, {type: 'value', value: 5}, 1, 3, {type: 'value', value: 9},
             1, 4, {type: 'interpolation', inputRange: [0, 1, 9], outputRange: [0, 5, 2], extrapolateLeft: 'clamp',
                    easingStops: [[0, 0], [0.5, 0.8], [1, 1]]}, 6, 1, 4,
             1, 5, {type: 'interpolation', inputRange: [0, 1], outputRange: [255, -1], outputType: 'color'}, 6, 2, 5,
             1, 6, {type: 'interpolation', inputRange: [0, 1], outputRange: ['0%', '50%']}, 6, 4, 6,
             1, 7, {type: 'division', input: [4, 2]}, 6, 4, 7, 6, 2, 7,
             1, 8, {type: 'modulus', input: 7, modulus: 3}, 6, 7, 8,
             1, 9, {type: 'diffclamp', input: 3, min: 0, max: 4}, 6, 3, 9,
             1, 10, {type: 'color', r: 1, g: 2, b: 8, a: 9}, 6, 8, 10, 2, 10, {r: 1, g: 2, b: 3, a: 9},
             1, 11, {type: 'transform', transforms: [{type: 'animated', property: 'scale', nodeTag: 8},
                                                     {type: 'static', property: 'rotate', value: 1}]}, 6, 8, 11,
             1, 12, {type: 'object', value: {a: [{nodeTag: 9}, 'b']}}, 6, 9, 12,
             1, 13, {type: 'style', style: {transform: 11, color: 5, width: 6, tint: 10}}, 6, 11, 13, 6, 6, 13,
             1, 14, {type: 'props', props: {style: 13, shape: 12, x: 4}}, 6, 13, 14, 6, 12, 14, 14, 14, 1,
             1, 15, {type: 'tracking', animationId: 4, toValue: 4, value: 3,
                     animationConfig: {type: 'spring', mass: 1, stiffness: 90, damping: 9}}, 6, 4, 15,
             8, 1, 1, {type: 'frames', frames: [0, 0.5, 1], toValue: 3, iterations: 2},
             8, 2, 2, {type: 'decay', velocity: 1, deceleration: 0.99, iterations: -1},
             8, 3, 2, {type: 'spring', mass: 1, stiffness: 100, damping: 10, toValue: 1, initialVelocity: 2, iterations: 3,
                       overshootClamping: true, restSpeedThreshold: 0.1, restDisplacementThreshold: 0.1},
             18, 1, 'onScroll', {nativeEventPath: ['at', '0'], animatedValueTag: 3}, 19, 1, 'onPan', 3,
             3, 8, 4, 8, 4, 2, 5, 2, 9, 7, 10, 3, 2, 11, 2, 1, 12, 3, 13, 3, 7, 2, 7, 16, 14, 15, 14, 1, 14, 14, 1,
             1, 16, {type: 'addition', input: [1, 1]}, 17, 16, 20, 'name', 21, 1]""";

    private static final List<?> JUNK = (List<?>) Rig.parse("""
            [null, true, '', 'value', 'props', 'spring', 'identity', 'color', 'a\\nb', '1e999', [], [[]], [1], [0, 0], {},
             {nodeTag: 1}, {nodeTag: 14}, NaN, Infinity, -Infinity, 1e308, -1e308, 1e150, 1e-150, 5e-324, 0.5, -0.0,
             0.9999999999999999, -1, -2, 2147483647, -2147483648, 4294967296]""");
    private static final int PLACES = places(Rig.parse(SCENE)).size();

    /** Puts a value in one place of the scene. */
    record Damage(int place, Object value) {}

    @Provide
    Arbitrary<List<Damage>> damage() {
        Arbitrary<Object> values = Arbitraries.integers()
                .between(-22, JUNK.size() - 1)
                .withDistribution(RandomDistribution.uniform())
                .map(index -> index < 0 ? (Object) (-1 - index) : JUNK.get(index));
        Arbitrary<Integer> places =
                Arbitraries.of(IntStream.range(0, PLACES).boxed().toList());
        return Combinators.combine(places, values)
                .as(Damage::new)
                .list()
                .ofMinSize(1)
                .ofMaxSize(6);
    }

    @Provide
    Arbitrary<String> templates() {
        return Arbitraries.of(
                        "0",
                        "7",
                        "-",
                        "+",
                        ".",
                        "e",
                        "e308",
                        "e-400",
                        "%",
                        " ",
                        "M",
                        "$1",
                        "\\",
                        "\n",
                        "é",
                        "٣",
                        "x".repeat(300))
                .list()
                .ofMaxSize(8)
                .map(parts -> String.join("", parts));
    }

    @Test
    void theUndamagedSceneHasNoFault() {
        Rig rig = play(module -> module.queueAndExecuteBatchedOperations((List<?>) Rig.parse(SCENE)));
        assertThat(rig.faults).isEmpty();
        assertThat(rig.errors).isEmpty();
        assertThat(rig.views.get(1).props).hasSize(6);
    }

    @Property(seed = "1")
    void opcodeArraysAndTheirConfigs(@ForAll("damage") List<Damage> damage) {
        List<?> scene = (List<?>) Rig.parse(SCENE);
        List<Consumer<Object>> places = places(scene);
        damage.forEach(one -> places.get(one.place).accept(one.value));
        play(module -> module.queueAndExecuteBatchedOperations(scene));
    }

    @Property(seed = "2")
    void stringTemplates(@ForAll("templates") String first, @ForAll("templates") String second) {
        play(module -> {
            module.createAnimatedNode(1, Map.of("type", "value", "value", 1.5));
            module.createAnimatedNode(
                    2,
                    Map.of(
                            "type",
                            "interpolation",
                            "inputRange",
                            List.of(0, 1),
                            "outputRange",
                            List.of(first, second)));
            module.createAnimatedNode(3, Map.of("type", "props", "props", Map.of("d", 2)));
            module.queueAndExecuteBatchedOperations(List.of(6, 1, 2, 6, 2, 3, 14, 3, 1));
        });
    }

    private static Rig play(Consumer<NativeAnimatedModule> script) {
        Rig played = assertTimeoutPreemptively(Duration.ofMinutes(1), () -> {
            Rig rig = new Rig() {
                @Override
                public void set(View view, String name, Object value) {
                    assertUsable(value);
                    super.set(view, name, value);
                }

                @Override
                public void animationEnded(int id, boolean finished, double value, double offset) {
                    assertUsable(List.of(value, offset));
                }

                @Override
                public void valueUpdated(int tag, double value, double offset) {
                    assertUsable(value + offset);
                }
            };
            rig.mount(1);
            script.accept(rig.module);
            for (double millis : new double[] {0, 16, 16, 33, 700, 716, 1e11}) {
                rig.frameAt(millis);
                if (millis == 33) {
                    rig.driver.dispatchEvent(1, "topScroll", Map.of("at", List.of(7)));
                }
            }
            rig.driver.close();
            return rig;
        });
        for (Throwable error : played.errors) {
            if (error.getClass() != IllegalArgumentException.class) {
                throw new AssertionError(error);
            }
            Wording.assertOurs(error.getMessage());
        }
        played.faults.forEach(Wording::assertOurs);
        return played;
    }

    private static void assertUsable(Object value) {
        if (value instanceof Double number) {
            assertThat(number).isFinite();
        } else if (value instanceof TransformStep step) {
            assertUsable(step.amount());
        } else if (value instanceof Map<?, ?> map) {
            map.values().forEach(CallFuzzTest::assertUsable);
        } else if (value instanceof List<?> list) {
            list.forEach(CallFuzzTest::assertUsable);
        }
    }

    /** A setter for each entry of each list and map in a tree. */
    @SuppressWarnings("unchecked")
    private static List<Consumer<Object>> places(Object tree) {
        List<Consumer<Object>> places = new ArrayList<>();
        if (tree instanceof List<?> list) {
            for (int i = 0; i < list.size(); i++) {
                int index = i;
                places.add(value -> ((List<Object>) list).set(index, value));
                places.addAll(places(list.get(i)));
            }
        } else if (tree instanceof Map<?, ?> map) {
            for (Map.Entry<?, Object> entry : ((Map<?, Object>) map).entrySet()) {
                places.add(entry::setValue);
                places.addAll(places(entry.getValue()));
            }
        }
        return places;
    }
}
