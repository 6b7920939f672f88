package dev.tweenery.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.Box;
import dev.tweenery.Rig;
import dev.tweenery.geometry.Point;
import java.lang.ref.WeakReference;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class LineBatchTest {
    private final Rig rig = new Rig();

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3, 4, 5, 40})
    @Tag("slow")
    void manyVectorsKeepToTheirOwnLinesWhileOthersEndAndFail(int dimensions) {
        Property<double[], double[]> whole = whole(dimensions);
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

    @Test
    void aWiderVectorMayJoinInMidFlight() {
        double[] point = new double[2];
        double[] edges = new double[4];
        rig.animator.animate(point, whole(2)).to(goal(100, 2), Rig.linear(100));
        rig.step(0, 20);
        rig.animator.animate(edges, whole(4)).to(goal(100, 4), Rig.linear(100));
        rig.step(0, 30);

        assertThat(point).containsExactly(new double[] {50, 100}, within(1e-9));
        assertThat(edges).containsExactly(new double[] {30, 60, 90, 120}, within(1e-9));
    }

    @Test
    void aCancelledRunLetsGoOfWhatItsPropertyCaptured() {
        assertThat(Rig.isCollected(capturedByACancelledRun())).isTrue();
    }

    private WeakReference<Box> capturedByACancelledRun() {
        Box box = new Box();
        Property<Object, Point> center =
                Property.of("center", Converters.POINT, unused -> box.center, (unused, point) -> box.center = point);
        Playback run = rig.animator.animate(this, center).to(new Point(9, 9), Rig.linear(100));
        rig.step(0, 10);
        run.cancel();
        rig.step(10);
        return new WeakReference<>(box);
    }

    private static Property<double[], double[]> whole(int dimensions) {
        return Property.inPlace(
                "whole",
                Converter.of(dimensions, LineBatchTest::copy, double[]::clone),
                target -> target,
                (target, vector) -> copy(vector, target));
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
