package dev.tweenery.shape;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.geometry.MotionPath;
import dev.tweenery.geometry.Rect;
import dev.tweenery.shape.raster.FillRule;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ShapeTest {
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            m1 2 3 4 5 6                 | M1 2L4 6L9 12
            M1,2H5v3h-1V0z               | M1 2L5 2L5 5L4 5L4 0Z
            M.5.5-1e1+2.E-0              | M0.5 0.5L-10 2
            M1 1h2zl0 3zm1 1h1           | M1 1L3 1ZM1 1L1 4ZM2 2L3 2
            M0 0c1 1 2 1 3 0s2-1 3 0     | M0 0C1 1 2 1 3 0C4 -1 5 -1 6 0
            M0 0q3 3 6 0t6 0             | M0 0C2 2 4 2 6 0C8 -2 10 -2 12 0
            M0 0Q3 3 6 0S7 1 8 0         | M0 0C2 2 4 2 6 0C6 0 7 1 8 0
            M0 0C1 1 2 1 3 0T6 0         | M0 0C1 1 2 1 3 0C3 0 4 0 6 0
            M9 9M0 0A0 5 0 0 1 4 4M7 7   | M0 0L4 4
            M0 0h1a5 5 0 1 1 0 0         | M0 0L1 0
            """)
    void readsEachCommand(String data, String plain) {
        assertThat(Shape.parse(data).toPathData()).isEqualTo(plain);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            L1 1               | at character 1: expected M or m, but found "L1 1"
            M0 0L1             | at character 7: expected a number, but the text ended
            M0 0L1 1,L2 2      | at character 10: expected a number, but found "L2 2"
            M0 0h1z 5          | at character 9: expected a command, but found "5"
            M0 0A1 1 0 2 0 1 1 | at character 12: expected a flag, 0 or 1, but found "2 0 1 1"
            M0 1e              | at character 6: expected the digits of an exponent, but the text ended
            M0 0L1e999 0       | at character 6: a coordinate must be a number within 1e30 of zero, but was Infinity
            """)
    void anErrorGivesThePlace(String data, String message) {
        assertThatIllegalArgumentException().isThrownBy(() -> Shape.parse(data)).withMessage("path data, " + message);
    }

    @Test
    void lenientReadingKeepsWhatCameBeforeTheError() {
        assertThat(Shape.parseLeniently("M0 0L1 1 2 2 3oops")).isEqualTo(Shape.parse("M0 0L1 1 2 2"));
    }

    @Test
    void aByteOrderMarkAndLineEndsChangeNothing() {
        assertThat(Shape.parse("\uFEFFM0 0\r\n\r\nL1 1\r\n")).isEqualTo(Shape.parse("M0 0L1 1"));
        assertThat(Shape.parse(" ")).isEqualTo(Shape.EMPTY);
    }

    @Test
    void theFlagsChooseAmongTheFourArcs() {
        assertBounds(Shape.parse("M10 0a10 10 0 01-10 10"), 0, 0, 10, 10);
        assertBounds(Shape.parse("M10 0a10 10 0 10-10 10"), -10, -10, 10, 10);
        assertBounds(Shape.parse("M10 0a10 10 0 11-10 10"), 0, 0, 20, 20);
        assertThat(Shape.parse("M10 0a10 10 0 00-10 10").length()).isCloseTo(5 * Math.PI, within(1e-4));
    }

    @Test
    void anArcIsTurnedAndItsRadiiGrowToReach() {
        assertBounds(Shape.parse("M0 0A2 1 90 0 1 0 40"), 0, 0, 10, 40);
    }

    @Test
    void measuresTheCurveAndNotItsControlPoints() {
        Shape parabola = Shape.parse("M-1 1Q0 -1 1 1");

        assertBounds(parabola, -1, 0, 1, 1);
        assertThat(parabola.length()).isCloseTo(Math.sqrt(5) + Math.log(2 + Math.sqrt(5)) / 2, within(1e-8));
        assertThat(Shape.parse("M0 0h3v4zM9 9h1").length()).isCloseTo(13, within(1e-9));
    }

    @Test
    void pathDataGivesBackExactlyTheShape() {
        Shape shape = Shape.roundedRectangle(0.1, 1e-7, 30, 20, 4, 50).transform(0.3, 1, -1, 0.7, 1e20, 0);

        assertThat(Shape.parse(shape.toPathData()))
                .isEqualTo(shape)
                .isNotEqualTo(shape.withFillRule(FillRule.EVEN_ODD));
    }

    @Test
    void transformsAsSvgDoes() {
        assertThat(Shape.parse("M1 0L0 1").transform(1, 2, 3, 4, 10, 20)).isEqualTo(Shape.parse("M11 22L13 24"));
    }

    @Test
    void oneContourIsAMotionPath() {
        MotionPath path = Shape.rectangle(0, 0, 30, 10).toMotionPath();
        double[] xy = new double[2];
        path.pointAt(0.5, xy);

        assertThat(xy).containsExactly(30, 10);
        assertThatIllegalStateException()
                .isThrownBy(Shape.parse("M0 0h1M0 1h1")::toMotionPath)
                .withMessageContaining("has 2");
    }

    static void assertBounds(Shape shape, double... edges) {
        Rect box = shape.bounds();
        assertThat(new double[] {box.left(), box.top(), box.right(), box.bottom()})
                .containsExactly(edges, within(1e-3));
    }
}
