package dev.tweenery.motion;

import static org.assertj.core.api.Assertions.assertThat;

import dev.tweenery.Allocation;
import org.junit.jupiter.api.Test;

class KeyframesTest {
    @Test
    void buildingCostsInProportionToTheCount() {
        assertThat(Allocation.of(() -> build(20_000))).isLessThan(20 * Allocation.of(() -> build(2_000)));
    }

    @Test
    void twoContinuationsLeaveEachOtherAndTheirStemAlone() {
        Keyframes<String> stem = Keyframes.at(0, "a").then(0.5, "b");
        Keyframes<String> left = stem.then(1, "c");
        Keyframes<String> right = stem.then(0.7, "d");
        assertThat(left.frames()).extracting(Keyframes.Frame::value).containsExactly("a", "b", "c");
        assertThat(right.frames()).extracting(Keyframes.Frame::value).containsExactly("a", "b", "d");
        assertThat(stem.frames()).extracting(Keyframes.Frame::value).containsExactly("a", "b");
    }

    private static void build(int count) {
        Keyframes<Double> keys = Keyframes.at(0, 0.0);
        for (int i = 1; i < count; i++) {
            keys = keys.then(i / (double) count, 1.0);
        }
        assertThat(keys.frames()).hasSize(count);
    }
}
