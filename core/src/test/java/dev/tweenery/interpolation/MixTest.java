package dev.tweenery.interpolation;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MixTest {
    @Test
    void theEndsAreExactAndEqualEndsStayPut() {
        assertThat(Mix.of(1e9, 0.1, 0)).isEqualTo(1e9);
        assertThat(Mix.of(1e9, 0.1, 1)).isEqualTo(0.1);
        for (int i = -50; i < 150; i++) {
            assertThat(Mix.of(0.1, 0.1, i / 100.0)).isEqualTo(0.1);
        }
    }

    @Test
    void endsWhoseDistanceOverflowsStillMix() {
        assertThat(Mix.of(-Double.MAX_VALUE, Double.MAX_VALUE, 0)).isEqualTo(-Double.MAX_VALUE);
        assertThat(Mix.of(-Double.MAX_VALUE, Double.MAX_VALUE, 0.5)).isZero();
    }
}
