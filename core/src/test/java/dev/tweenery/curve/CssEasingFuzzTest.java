package dev.tweenery.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assertions.assertTimeoutPreemptively;

import java.time.Duration;
import java.util.List;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Combinators;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;
import net.jqwik.api.Tuple;

class CssEasingFuzzTest {
    @Provide
    Arbitrary<String> easings() {
        Arbitrary<String> numbers =
                Arbitraries.of("0", "1", "2", ".5", "-0", "-3", "3e38", "-3e38", "1e-320", "1e999", "2147483647");
        Arbitrary<String> junk = Arbitraries.oneOf(
                Arbitraries.of(
                        "", "jump-none", "jump-both", "START", "(", ")", "/*", "/**/", "1.", "1e", "%", "\n", "\\"),
                Arbitraries.strings().ofMaxLength(3));
        Arbitrary<String> stops =
                Combinators.combine(numbers, numbers).as((value, position) -> value + " " + position + "%");
        Arbitrary<List<String>> arguments = Arbitraries.frequencyOf(
                        Tuple.of(8, numbers), Tuple.of(3, stops), Tuple.of(2, junk))
                .list()
                .ofMaxSize(5);
        return Combinators.combine(Arbitraries.of("cubic-bezier(", "steps(", "linear(", "LINEAR(", "ease"), arguments)
                .as((name, parts) -> name + String.join(",", parts) + ")");
    }

    @Property(seed = "4")
    void anEasingIsRefusedInOneLineWithItsColumnOrElseIsFiniteThroughout(@ForAll("easings") String text) {
        assertTimeoutPreemptively(Duration.ofMinutes(1), () -> {
            Curve curve;
            try {
                curve = Curves.parse(text);
            } catch (IllegalArgumentException refusal) {
                assertThat(refusal)
                        .hasMessageMatching("cannot read the easing \"\\P{Cc}*\": expected .* at column \\d+");
                return;
            }
            for (double t : new double[] {0, Double.MIN_VALUE, 1e-9, 0.005, 0.25, 0.5, 0.75, Math.nextDown(1.0), 1}) {
                assertThat(curve.transform(t)).as("at %s", t).isFinite();
            }
        });
    }
}
