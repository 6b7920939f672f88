package dev.tweenery.interpolation;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Random;
import org.junit.jupiter.api.Test;

class StopsTest {
    @Test
    void theSegmentIsTheOneThatCountingInnerStopsGives() {
        Random random = new Random(1);
        for (int count = 2; count < 40; count++) {
            double[] stops = random.ints(count, 0, 20).sorted().asDoubleStream().toArray();
            for (int half = -2; half < 42; half++) {
                int passed = 0;
                for (int i = 1; i < count - 1; i++) {
                    passed += stops[i] <= half / 2.0 ? 1 : 0;
                }
                assertThat(Stops.segmentAt(stops, half / 2.0)).isEqualTo(passed);
            }
        }
    }

    @Test
    void aShareExtendsBeyondItsSegmentAndJumpsWhereThereIsNoWidth() {
        double[] stops = {2, 6, 6};
        assertThat(Stops.shareOf(stops, 0, 1)).isEqualTo(-0.25);
        assertThat(Stops.shareOf(stops, 1, 5)).isZero();
        assertThat(Stops.shareOf(stops, 1, 6)).isOne();
    }
}
