package dev.tweenery.shape;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tag;
import net.jqwik.api.Tuple;

@Tag("slow")
class PathDataFuzzTest {
    @Provide
    Arbitrary<String> pathData() {
        Arbitrary<String> numbers = Arbitraries.frequencyOf(
                Tuple.of(20, Arbitraries.integers().between(-9, 9).map(String::valueOf)),
                Tuple.of(1, Arbitraries.of("1e-320", "1e20", "-1e-9", ".5", "1e999", ",", "e", "\u0663")));
        Arbitrary<String> segment = Combinators.combine(
                        Arbitraries.of("m2", "L2", "h1", "V1", "c6", "S4", "q4", "T2", "a7", "z0", "Z0"),
                        numbers.list().ofSize(7))
                .as((command, values) -> {
                    List<String> used = values.subList(0, command.charAt(1) - '0');
                    String text = used.size() == 7
                            ? String.join(" ", used.subList(0, 3)) + " "
                                    + used.get(3).length() % 2 + used.get(4).length() % 2
                                    + String.join(" ", used.subList(5, 7))
                            : String.join(" ", used);
                    return command.charAt(0) + text;
                });
        return segment.list().ofMaxSize(10).map(segments -> "M1 1" + String.join("", segments));
    }

    @Property(seed = "15")
    void pathDataIsRefusedWithItsPlaceOrElseComesBackUnchanged(@ForAll("pathData") String data) {
        Shape shape;
        try {
            shape = Shape.parse(data);
        } catch (IllegalArgumentException refusal) {
            assertThat(refusal).hasMessageStartingWith("path data, at character ");
            return;
        }
        assertThat(Shape.parse(shape.toPathData())).isEqualTo(shape);
        assertThat(shape.length()).isFinite();
    }

    @Property(seed = "15")
    void anyThreeShapesMixAndTheThirdLeavesTheMixOfTheOthersAsItWas(
            @ForAll("pathData") String first, @ForAll("pathData") String second, @ForAll("pathData") String third) {
        double[] weights = {0.25, 0.75, 0};
        Blend blend = new Blend();
        blend.add(Shape.parseLeniently(first), weights);
        blend.add(Shape.parseLeniently(second), new double[] {1});
        double length = blend.toShape(weights).length();

        blend.add(Shape.parseLeniently(third), weights);

        assertThat(Math.abs(blend.toShape(weights).length() - length)).isLessThan(1e-3 * (1 + length));
        assertThat(blend.toShape(new double[] {0.5, -0.25, 0.75}).length()).isFinite();
    }
}
