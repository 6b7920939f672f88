package dev.tweenery.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;

class MotionPathTest {
    private static final MotionPath CORNER =
            MotionPath.builder().moveTo(0, 0).lineTo(30, 0).lineTo(30, 10).build();
    /** The graph of y = x² from 0 to 1. */
    private static final MotionPath PARABOLA =
            MotionPath.builder().moveTo(0, 0).quadTo(0.5, 0, 1, 1).build();

    @Test
    void linesShareTheTimeByTheirLength() {
        assertThat(CORNER.length()).isEqualTo(40);
        assertAt(CORNER, 0.375, 15, 0, 0);
        assertAt(CORNER, 0.875, 30, 5, Math.PI / 2);
    }

    @Test
    void aParabolaIsTravelledByItsArcLength() {
        DoubleUnaryOperator arc = x -> x * Math.hypot(1, 2 * x) / 2 + Math.log(2 * x + Math.hypot(1, 2 * x)) / 4;
        assertThat(PARABOLA.length()).isCloseTo(arc.applyAsDouble(1), within(1e-5));
        for (double x = 0; x < 1; x += 0.03) {
            assertAt(PARABOLA, arc.applyAsDouble(x) / arc.applyAsDouble(1), x, x * x, Math.atan(2 * x));
        }
    }

    @Test
    void beyondItsEndsItGoesOnAlongTheTangents() {
        assertAt(CORNER, -0.5, -20, 0, 0);
        assertAt(PARABOLA, 1 + Math.sqrt(5) / PARABOLA.length(), 2, 3, Math.atan(2));
    }

    @Test
    void controlPointsOnTheEndsDoNotEaseTheSpeedOrLoseTheHeading() {
        MotionPath path =
                MotionPath.builder().moveTo(0, 0).cubicTo(0, 0, 0, 100, 0, 100).build();
        assertAt(path, 0, 0, 0, Math.PI / 2);
        assertAt(path, 0.1, 0, 10, Math.PI / 2);
        assertAt(path, 1, 0, 100, Math.PI / 2);
    }

    @Test
    void aCurveThatDoublesBackCountsBothWays() {
        MotionPath path = MotionPath.builder().moveTo(0, 0).quadTo(30, 0, 10, 0).build();
        assertThat(path.length()).isCloseTo(18 + 8, within(1e-6));
    }

    @Test
    void theHeadingCountsWholeTurns() {
        MotionPath.Builder builder = MotionPath.builder().moveTo(1, 0);
        for (int lap = 0; lap < 2; lap++) {
            builder.quadTo(1, 1, 0, 1)
                    .quadTo(-1, 1, -1, 0)
                    .quadTo(-1, -1, 0, -1)
                    .quadTo(1, -1, 1, 0);
        }
        MotionPath path = builder.close().build();
        for (int i = 0; i < 1000; i++) {
            assertThat(path.headingAt((i + 1) / 1000.0) - path.headingAt(i / 1000.0))
                    .isBetween(0.0, 0.02);
        }
        assertThat(path.headingAt(1) - path.headingAt(0)).isCloseTo(4 * Math.PI, within(1e-9));
    }

    @Test
    void closingReturnsToTheStart() {
        MotionPath triangle = MotionPath.builder()
                .moveTo(1, 1)
                .lineTo(4, 1)
                .lineTo(4, 5)
                .close()
                .build();
        assertThat(triangle.length()).isEqualTo(12);
        assertAt(triangle, 1, 1, 1, Math.PI + Math.atan2(4, 3));
    }

    @Test
    void aPathOfNoLengthStaysAtItsPoint() {
        assertAt(
                MotionPath.builder()
                        .moveTo(3, 4)
                        .lineTo(3, 4)
                        .quadTo(3, 4, 3, 4)
                        .build(),
                1.5,
                3,
                4,
                0);
    }

    /** A coarse grid makes many of these cusped, looped, straight or empty. */
    @Property(seed = "1", tries = 300)
    void anyCubicHasExactEndsAndIsNeverOutrun(
            @ForAll @net.jqwik.api.constraints.Size(8) List<@IntRange(min = -2, max = 2) Integer> grid) {
        double[] p = grid.stream().mapToDouble(n -> 1000.1 + 33.3 * n).toArray();
        MotionPath path = MotionPath.builder()
                .moveTo(p[0], p[1])
                .cubicTo(p[2], p[3], p[4], p[5], p[6], p[7])
                .build();
        double[] xy = new double[2];
        path.pointAt(0, xy);
        assertThat(xy).containsExactly(p[0], p[1]);
        double travelled = 0;
        for (int i = 1; i <= 200; i++) {
            double x = xy[0];
            double y = xy[1];
            path.pointAt(i / 200.0, xy);
            double step = Math.hypot(xy[0] - x, xy[1] - y);
            assertThat(step).isLessThan(path.length() / 200 + 1e-9);
            assertThat(path.headingAt(i / 200.0)).isCloseTo(path.headingAt((i - 1) / 200.0), within(1.5 * Math.PI));
            travelled += step;
        }
        assertThat(xy).containsExactly(p[6], p[7]);
        assertThat(travelled).isGreaterThanOrEqualTo(0.98 * path.length());
    }

    @Test
    void misuseIsRefusedByName() {
        assertThatIllegalStateException()
                .isThrownBy(() -> MotionPath.builder().lineTo(1, 1))
                .withMessageContaining("moveTo");
        assertThatIllegalStateException()
                .isThrownBy(() -> MotionPath.builder().moveTo(0, 0).moveTo(1, 1))
                .withMessageContaining("one contour");
        assertThatIllegalArgumentException()
                .isThrownBy(() -> CORNER.headingAt(Double.NaN))
                .withMessageStartingWith("fraction");
    }

    private static void assertAt(MotionPath path, double fraction, double x, double y, double heading) {
        double[] xy = new double[2];
        path.pointAt(fraction, xy);
        assertThat(xy).containsExactly(new double[] {x, y}, within(5e-5));
        assertThat(path.headingAt(fraction)).isCloseTo(heading, within(1e-4));
    }
}
