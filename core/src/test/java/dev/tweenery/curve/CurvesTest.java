package dev.tweenery.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.geometry.Point;
import java.lang.reflect.Field;
import java.util.List;
import java.util.function.Supplier;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CurvesTest {
    @Test
    void everyNamedCurveKeepsItsEndsAndRefusesWhatLiesBeyond() throws IllegalAccessException {
        assertThat(Curves.class.getFields()).hasSizeGreaterThan(40);
        for (Field field : Curves.class.getFields()) {
            Curve curve = (Curve) field.get(null);
            assertThat(curve.transform(0)).as(field.getName()).isZero();
            assertThat(curve.transform(1)).as(field.getName()).isOne();
            for (double t : new double[] {-1e-9, 1 + 1e-9, Double.NaN}) {
                assertThatIllegalArgumentException().as(field.getName()).isThrownBy(() -> curve.transform(t));
            }
        }
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 11})
    void powersFollowTheirDefinitionAndAreExactAtTheEnds(int exponent) {
        for (int i = 0; i <= 100; i++) {
            double t = i / 100.0;
            double error = i % 100 == 0 ? 0 : 1e-15;
            double inOut = t < 0.5 ? Math.pow(2 * t, exponent) / 2 : 1 - Math.pow(2 - 2 * t, exponent) / 2;
            assertThat(Curves.powerIn(exponent).transform(t)).isCloseTo(Math.pow(t, exponent), within(error));
            assertThat(Curves.powerOut(exponent).transform(t)).isCloseTo(1 - Math.pow(1 - t, exponent), within(error));
            assertThat(Curves.powerInOut(exponent).transform(t)).isCloseTo(inOut, within(error));
        }
    }

    @Test
    void aPowerBelowOneIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> Curves.powerOut(0))
                .withMessage("exponent must be positive, but was 0");
    }

    @Test
    void curvesMadeAlikeAreEqualAndNoOthers() {
        Supplier<List<Curve>> curves = () -> List.of(
                Curves.powerIn(2),
                Curves.powerOut(2),
                Curves.powerIn(4),
                Curves.powerIn(5),
                Curves.powerOut(5),
                new Cubic(0.1, 0.2, 0.3, 0.4),
                new Cubic(0.1, 0.2, 0.3, 0.4).flipped(),
                new Interval(0.1, 0.5, new ElasticOut(0.3)),
                new Steps(3, Steps.Jump.END),
                PiecewiseLinear.evenly(0, 0.3, 1),
                PiecewiseLinear.evenly(0, 0.4, 1),
                PiecewiseLinear.of(new double[] {0, 0.2, 1}, new double[] {0, 0.3, 1}),
                new CatmullRom(List.of(new Point(0.3, 0.2), new Point(0.7, 0.9))),
                new CatmullRom(List.of(new Point(0.3, 0.2), new Point(0.7, 0.9)), 0.5));
        assertThat(curves.get())
                .isEqualTo(curves.get())
                .hasSameHashCodeAs(curves.get())
                .doesNotHaveDuplicates();
    }

    @Test
    void flippingDoesNotForceTheEnds() {
        Curve half = t -> t / 2;
        assertThat(half.flipped().transform(0)).isEqualTo(0.5);
    }

    @Test
    void anEmptyIntervalIsAStep() {
        Curve step = new Interval(0.5, 0.5, Curves.EASE);
        assertThat(step.transform(Math.nextDown(0.5))).isZero();
        assertThat(step.transform(0.5)).isOne();
    }

    @Test
    void aCatmullRomCurveAtFullTensionIsStraightLines() {
        Curve curve = new CatmullRom(List.of(new Point(0.2, 0.6), new Point(0.6, 0.2)), 1);
        assertThat(curve.transform(0.05)).isCloseTo(0.15, within(1e-12));
        assertThat(curve.transform(0.2)).isCloseTo(0.6, within(1e-12));
        assertThat(curve.transform(0.5)).isCloseTo(0.3, within(1e-12));
    }

    @Test
    void aCatmullRomCurveThatLoopsBackIsRefused() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new CatmullRom(List.of(new Point(0.5, 0), new Point(0.501, 1))))
                .withMessageContaining("runs backwards");
    }
}
