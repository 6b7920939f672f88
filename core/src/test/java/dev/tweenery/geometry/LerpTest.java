package dev.tweenery.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import org.junit.jupiter.api.Test;

class LerpTest {
    @Test
    void eachNumberMovesInAStraightLineAndMayOvershoot() {
        assertThat(Point.lerp(new Point(1, 2), new Point(5, -2), 0.25)).isEqualTo(new Point(2, 1));
        assertThat(Size.lerp(new Size(4, 8), Size.ZERO, 1.5)).isEqualTo(new Size(-2, -4));
        assertThat(Rect.lerp(Rect.ZERO, new Rect(2, 4, 6, 8), 0.5)).isEqualTo(new Rect(1, 2, 3, 4));
    }

    @Test
    void theEndIsExact() {
        assertThat(Point.lerp(new Point(7.3, 1e9), new Point(0.1, 0.1), 1)).isEqualTo(new Point(0.1, 0.1));
    }

    @Test
    void nanIsRefusedByName() {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> new Size(1, Double.NaN))
                .withMessage("height must be finite, but was NaN");
    }
}
