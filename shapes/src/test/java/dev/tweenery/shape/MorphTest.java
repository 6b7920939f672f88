package dev.tweenery.shape;

import static dev.tweenery.shape.ShapeTest.assertBounds;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.tweenery.shape.raster.FillRule;
import dev.tweenery.shape.raster.Surface;
import java.util.List;
import org.junit.jupiter.api.Test;

class MorphTest {
    static final List<Shape> ICONS = List.of(
            Shape.parse("M8 5v14l11-7z"),
            Shape.parse("M6 19h4V5H6zM14 5v14h4V5z"),
            Shape.circle(12, 12, 9),
            Shape.parse("M12 2l3 7h7l-6 5 2 8-6-5-6 5 2-8-6-5h7z"),
            Shape.parse("M3 3h18v18H3zM6 6v5h5V6zM13 13v5h5v-5z"),
            Shape.parse("M2 12a10 10 0 0020 0 10 10 0 00-20 0zM7 12a5 5 0 0010 0 5 5 0 00-10 0z")
                    .withFillRule(FillRule.EVEN_ODD),
            Shape.parse("M4 12l5 5L20 6"),
            Shape.EMPTY);

    @Test
    void isExactlyTheOriginalsAtItsEndsAndLooksLikeThemJustInside() {
        for (Shape from : ICONS) {
            for (Shape to : ICONS) {
                Morph morph = Morph.between(from, to);

                assertThat(morph.at(0)).isSameAs(from);
                assertThat(morph.at(1)).isSameAs(to);
                assertThat(difference(morph.at(1e-5), from))
                        .as("%s to %s", from, to)
                        .isLessThan(0.5);
                assertThat(difference(morph.at(1 - 1e-5), to))
                        .as("%s to %s", from, to)
                        .isLessThan(0.5);
            }
        }
    }

    @Test
    void theSameOutlineFromAnotherCornerAndTheOtherWayRoundStandsStill() {
        Shape square = Shape.parse("M4 4h16v16H4z");

        assertThat(difference(
                        Morph.between(square, Shape.parse("M20 20V9 4H4v16z")).at(0.5), square))
                .isLessThan(0.01);
    }

    @Test
    void aCircleBecomesASquareWithoutTurning() {
        Shape half = Morph.between(Shape.circle(0, 0, 10), Shape.rectangle(-10, -10, 20, 20))
                .at(0.5);

        assertThat(half.bounds().right()).isCloseTo(10, within(0.05));
        double diagonal = Math.sqrt(0.5);
        assertThat(half.transform(diagonal, diagonal, -diagonal, diagonal, 0, 0)
                        .bounds()
                        .right())
                .isCloseTo(5 + 5 * Math.sqrt(2), within(0.05));
    }

    @Test
    void aWideRectangleBecomesATallOneThroughRectangles() {
        Shape half = Morph.between(Shape.rectangle(0, 0, 100, 2), Shape.rectangle(0, 0, 2, 100))
                .at(0.5);

        assertBounds(half, 0, 0, 51, 51);
        assertThat(half.length()).isCloseTo(204, within(1e-6));
    }

    @Test
    void aLineDoesNotTurnOverToMatchTheWayItWasDrawn() {
        assertBounds(
                Morph.between(Shape.parse("M0 0h10"), Shape.parse("M10 4H0")).at(0.5), 0, 2, 10, 2);
    }

    @Test
    void aHoleStaysAHoleAndMovesWithWhatItIsIn() {
        Shape frame = Shape.parse("M0 0h10v10H0zM2 2h6v6H2z").withFillRule(FillRule.EVEN_ODD);
        Shape half = Morph.between(frame, Shape.rectangle(14, 14, 10, 10)).at(0.5);

        assertBounds(half.contours().get(1), 10.5, 10.5, 13.5, 13.5);
        assertThat(difference(half.withFillRule(FillRule.NON_ZERO), Shape.EMPTY))
                .isCloseTo(91, within(0.5));
    }

    @Test
    void aContourThatHasShrunkAwayDoesNotComeBackInAnOvershoot() {
        assertThat(Morph.between(ICONS.get(1), ICONS.get(0)).at(1.1).contours()).hasSize(1);
    }

    @Test
    void thousandsOfContoursEachFindTheirNearest() {
        Shape.Builder dots = Shape.builder();
        Shape.Builder shuffled = Shape.builder();
        for (int i = 0; i < 4096; i++) {
            dots.add(dot(i));
            shuffled.add(dot(i * 1237 % 4096));
        }

        List<Shape> half = Morph.between(dots.build(), shuffled.build()).at(0.5).contours();

        assertThat(half).hasSize(4096);
        for (int i = 0; i < 4096; i++) {
            assertThat(half.get(i).bounds().left()).isCloseTo(dot(i).bounds().left(), within(1e-6));
            assertThat(half.get(i).bounds().top()).isCloseTo(dot(i).bounds().top(), within(1e-6));
        }
    }

    private static Shape dot(int index) {
        int row = index / 64;
        return Shape.rectangle(2.0 * (index % 64), 2.0 * row, 1, 1);
    }

    /** The area, in the icons' units, that one shape fills and the other does not. */
    static double difference(Shape one, Shape other) {
        int[] a = pixels(new Figure(24, 24, one));
        int[] b = pixels(new Figure(24, 24, other));
        double sum = 0;
        for (int i = 0; i < a.length; i++) {
            sum += Math.abs((a[i] >>> 24) - (b[i] >>> 24)) / 255.0;
        }
        return sum / 100;
    }

    static int[] pixels(Figure figure) {
        Surface surface = new Surface(240, 240);
        figure.draw(surface);
        return surface.pixels();
    }
}
