package dev.tweenery.curve;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.List;
import org.junit.jupiter.api.Test;

class PiecewiseLinearTest {
    @Test
    void anEndSegmentTooNarrowToHaveASlopeIsAJump() {
        assertThat(Curves.parse("linear(0, 1 1e-320%)").transform(0.5)).isEqualTo(1);
    }

    @Test
    void aTableIsReadBetweenItsEntriesAndExactlyAtItsEnds() {
        assertThat(PiecewiseLinear.evenly(0, 0.5, 1).transform(0.25)).isEqualTo(0.25);
        assertThat(PiecewiseLinear.evenly(0.1, 7.3, 0.3).transform(0)).isEqualTo(0.1);
        assertThat(PiecewiseLinear.evenly(0.1, 7.3, 0.3).transform(1)).isEqualTo(0.3);
    }

    @Test
    void itCarriesOnAlongItsEndLines() {
        for (Curve curve : List.of(
                PiecewiseLinear.evenly(0, 2, 1),
                PiecewiseLinear.of(new double[] {0, 0.5, 1}, new double[] {0, 2, 1}))) {
            assertThat(curve.transform(-1)).isEqualTo(-4);
            assertThat(curve.transform(2)).isEqualTo(-1);
        }
    }

    @Test
    void oneValueIsAConstant() {
        assertThat(PiecewiseLinear.evenly(0.7).transform(0.4)).isEqualTo(0.7);
        assertThat(PiecewiseLinear.of(new double[] {0.5}, new double[] {0.7}).transform(1))
                .isEqualTo(0.7);
    }

    @Test
    void atARepeatedPositionTheLaterValueHolds() {
        Curve curve = PiecewiseLinear.of(new double[] {0, 0.5, 0.5, 1, 1}, new double[] {0, 1, 3, 4, 9});
        assertThat(curve.transform(0.25)).isEqualTo(0.5);
        assertThat(curve.transform(0.5)).isEqualTo(3);
        assertThat(curve.transform(1)).isEqualTo(9);
    }

    @Test
    void itKeepsItsOwnCopyOfTheNumbers() {
        double[] numbers = {0, 1};
        List<Curve> curves = List.of(PiecewiseLinear.evenly(numbers), PiecewiseLinear.of(numbers, numbers));
        numbers[1] = 5;
        assertThat(curves).allMatch(curve -> curve.transform(1) == 1);
    }

    @Test
    void badNumbersAreRefusedByIndex() {
        assertThatIllegalArgumentException()
                .isThrownBy(PiecewiseLinear::evenly)
                .withMessageContaining("number of values");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PiecewiseLinear.evenly(0, Double.NaN))
                .withMessage("values[1] must be finite, but was NaN");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PiecewiseLinear.of(new double[] {0.5, 0.2}, new double[2]))
                .withMessage("positions[1] must be at least the one before (0.5), but was 0.2");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> PiecewiseLinear.of(new double[3], new double[2]))
                .withMessageContaining("number of positions");
    }
}
