package dev.tweenery.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import java.math.BigDecimal;
import java.math.MathContext;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.DoubleRange;
import net.jqwik.api.constraints.Scale;
import org.junit.jupiter.api.Test;

class CubicTest {
    @Property(seed = "1", tries = 500)
    void agreesWithBisectionAtFortyDigits(
            @ForAll @DoubleRange(max = 1) double a,
            @ForAll @DoubleRange(min = -2, max = 3) double b,
            @ForAll @DoubleRange(max = 1) double c,
            @ForAll @DoubleRange(min = -2, max = 3) double d,
            @ForAll @DoubleRange(max = 1) @Scale(7) double t) {
        double low = 0;
        double high = 1;
        for (int i = 0; i < 52; i++) {
            double middle = (low + high) / 2;
            if (bezier(a, c, middle).compareTo(new BigDecimal(t)) < 0) {
                low = middle;
            } else {
                high = middle;
            }
        }
        assertThat(new Cubic(a, b, c, d).transform(t))
                .isCloseTo(bezier(b, d, low).doubleValue(), within(1e-9));
    }

    @Test
    void isExactRightUpToAVerticalTangent() {
        // Here x = s³ and y = 1 - (1 - s)³.
        Curve curve = new Cubic(0, 1, 0, 1);
        for (double t = 0.1; t > 1e-300; t /= 10) {
            assertThat(curve.transform(t)).isCloseTo(1 - Math.pow(1 - Math.cbrt(t), 3), within(1e-10));
        }
    }

    @Test
    void refusesAControlPointOutsideItsTime() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Cubic(0, 0, 1.5, 1))
                .withMessageContainingAll("second control point", "1.5");
    }

    private static BigDecimal bezier(double first, double second, double parameter) {
        BigDecimal s = new BigDecimal(parameter);
        BigDecimal r = BigDecimal.ONE.subtract(s);
        BigDecimal controls = r.multiply(new BigDecimal(first)).add(s.multiply(new BigDecimal(second)));
        return controls.multiply(r).multiply(s).multiply(BigDecimal.valueOf(3)).add(s.pow(3), new MathContext(40));
    }
}
