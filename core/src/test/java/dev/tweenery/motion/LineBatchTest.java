package dev.tweenery.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Rig;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineBatchTest {
    private final Rig rig = new Rig();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5})
    void manyVectorsKeepToTheirOwnLinesWhileOthersEndAndFail(int dimensions) {
        Property<double[], double[]> whole = Property.inPlace(
                "whole",
                Converter.of(dimensions, LineBatchTest::copy, double[]::clone),
                target -> target,
                (target, vector) -> copy(vector, target));
        List<double[]> targets = new ArrayList<>();
        for (int i = 0; i < 200; i++) {
            targets.add(new double[dimensions]);
            rig.animator.animate(targets.get(i), whole).to(goal(i, dimensions), Rig.linear(millis(i)));
        }
        Motion overshooting = Motion.timed(Duration.ofSeconds(1), t -> t > 0.5 ? 4 : t);
        double[] huge = new double[dimensions];
        huge[dimensions - 1] = 1e308;
        Playback overflowing =
                rig.animator.animate(new double[dimensions], whole).to(huge, overshooting);

        rig.step(0);
        for (int time = 10; time <= 1000; time += 10) {
            rig.step(10);
            for (int i = 0; i < targets.size(); i++) {
                double share = Math.min(1, (double) time / millis(i));
                double[] expected = Arrays.stream(goal(i, dimensions))
                        .map(end -> share * end)
                        .toArray();
                assertThat(targets.get(i)).containsExactly(expected, within(1e-9));
            }
        }
        assertThat(overflowing.endReason()).contains(EndReason.FAILED);
        assertThat(rig.errors).singleElement().asString().contains("whole must be finite");
    }

    private static int millis(int index) {
        return 100 + index * 37 % 900;
    }

    private static double[] goal(int index, int dimensions) {
        return IntStream.rangeClosed(1, dimensions).mapToDouble(n -> n * index).toArray();
    }

    private static void copy(double[] from, double[] to) {
        System.arraycopy(from, 0, to, 0, from.length);
    }
}
