package dev.tweenery.shape.raster;

import static dev.tweenery.shape.raster.Pictures.SIDE;
import static dev.tweenery.shape.raster.Pictures.alpha;
import static dev.tweenery.shape.raster.Pictures.assertCovers;
import static dev.tweenery.shape.raster.Pictures.draw;
import static dev.tweenery.shape.raster.Pictures.fillRect;
import static dev.tweenery.shape.raster.Pictures.ink;
import static dev.tweenery.shape.raster.Pictures.randomPath;
import static dev.tweenery.shape.raster.Pictures.toAwt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FillTest {
    private final Brush black = new Brush();

    @ParameterizedTest
    @EnumSource
    void eachPixelIsItsExactAreaThoughThePolygonCrossesItself(FillRule rule) {
        for (int seed = 0; seed < 90; seed++) {
            Path path = randomPath(new Random(seed), 3 + seed % 8, new double[] {0.001, 2.5, 8}[seed % 3], false);
            assertCovers(draw(c -> c.fill(path, rule, black)), toAwt(path, rule), 0.02, "seed " + seed);
        }
    }

    @ParameterizedTest
    @EnumSource
    void curvesKeepWithinTheirTolerance(FillRule rule) {
        for (int seed = 0; seed < 15; seed++) {
            Path path = randomPath(new Random(seed), 3, 0.001, true);
            assertCovers(draw(c -> c.fill(path, rule, black)), toAwt(path, rule), 0.1, "seed " + seed);
        }
    }

    @Test
    void aContourDrawnTwiceIsNoDarkerAtItsEdge() {
        Path once = new Path().moveTo(3.3, 4.5).lineTo(35.2, 4.5).lineTo(20, 33.7);
        Path twice = new Path().append(once).append(once);
        assertCovers(draw(c -> c.fill(twice, FillRule.NON_ZERO, black)), toAwt(once, FillRule.NON_ZERO), 0.01, "");
        assertThat(ink(draw(c -> c.fill(twice, FillRule.EVEN_ODD, black)))).isZero();
    }

    @Test
    void aDenseTangleIsSampledClosely() {
        Path path = randomPath(new Random(1), 120, 0.001, false);
        assertCovers(draw(c -> c.fill(path, FillRule.NON_ZERO, black)), toAwt(path, FillRule.NON_ZERO), 0.1, "");
    }

    @Test
    void aHugeShapeKeepsItsEdge() {
        Path half = new Path().moveTo(-1e9, -1e9).lineTo(1e9, 1e9).lineTo(-1e9, 1e9);
        assertThat(ink(draw(c -> c.fill(half, FillRule.NON_ZERO, black)))).isCloseTo(SIDE * SIDE / 2.0, within(0.5));
        assertThat(ink(draw(c -> c.fill(new Path().ellipse(0, 0, 1e30, 1e30), FillRule.NON_ZERO, black))))
                .isEqualTo(SIDE * SIDE);
    }

    @Test
    @Tag("slow")
    void wildNumbersNeitherThrowNorSpoilTheNextDrawing() {
        double[] wild = {0, 1, -1, 20, 20.5, 40, 1e-300, 1e-9, 1e9, -1e17, 1e300, Double.NaN, Double.POSITIVE_INFINITY};
        Surface surface = new Surface(SIDE, SIDE);
        Canvas canvas = new Canvas();
        Random random = new Random(1);
        Path triangle = new Path().moveTo(-3, -5).lineTo(45, 12).lineTo(7, 44);
        int[] expected = draw(c -> c.fill(triangle, FillRule.NON_ZERO, black)).pixels();
        for (int round = 0; round < 1500; round++) {
            double[] n = random.doubles(26, -10, 50)
                    .map(value -> random.nextInt(4) == 0 ? wild[random.nextInt(wild.length)] : value)
                    .toArray();
            Path path = new Path().moveTo(n[0], n[1]).lineTo(n[2], n[3]).cubicTo(n[4], n[5], n[6], n[7], n[8], n[9]);
            Stroke stroke = new Stroke().width(n[10]).miterLimit(n[11]).dash(new double[] {n[12], n[13]}, 2, n[14]);
            stroke.cap(List.of(Stroke.Cap.values()).get(round % 3))
                    .join(List.of(Stroke.Join.values()).get(round / 3 % 3));
            Brush brush = switch (round % 4) {
                case 0 -> new Brush().linear(n[15], n[16], n[17], n[18]);
                case 1 -> new Brush().radial(n[15], n[16], n[17], n[18], n[19]);
                case 2 -> new Brush().image(new Surface(3, 2)).transform(new Matrix().scale(n[15], n[16]));
                default -> new Brush();
            };
            brush.stop(n[20], 0xff102030).stop(n[21], 0x80ffffff);
            canvas.begin(surface);
            canvas.matrix().scale(n[22] / 20, 1);
            canvas.beginLayer(n[23]);
            canvas.fill(path, FillRule.EVEN_ODD, brush);
            canvas.stroke(path, stroke, brush);
            canvas.clipPath(path, FillRule.NON_ZERO);
            canvas.clipRect(n[0], n[1], n[2], n[3]);
            new PathMeasure().set(path).trim(n[4] / 40, n[5] / 40, n[6], path);
            canvas.stroke(path, stroke.solid(), brush);
            if (round % 10 == 0) {
                canvas.dropShadow(-1, n[24], n[25], n[0], false);
            }
            canvas.endLayer(n[25]);
            surface.clear();
            canvas.begin(surface);
            canvas.fill(triangle, FillRule.NON_ZERO, black);
            assertThat(surface.pixels()).as("round %d", round).isEqualTo(expected);
        }
    }

    @Test
    void aPathWithNaNDrawsNothing() {
        Path path = new Path().rect(0, 0, 20, 20).lineTo(Double.NaN, 3);
        assertThat(ink(draw(c -> c.fill(path, FillRule.NON_ZERO, black)))).isZero();
    }

    @Test
    void clipsIntersectAndAreRestored() {
        Path ring = new Path().ellipse(20, 20, 18, 18).ellipse(20, 20, 8, 8);
        Surface clipped = draw(c -> {
            c.save();
            c.clipPath(ring, FillRule.EVEN_ODD);
            c.save();
            c.clipRect(0, 0, 1.5, 1.5);
            assertThat(c.isClippedOut()).isTrue();
            c.restore();
            c.clipRect(0, 0, 20.5, 40);
            fillRect(c, 0, 0, 40, 20, -1);
            c.restore();
            fillRect(c, 38, 38, 2, 2, -1);
        });
        assertThat(ink(clipped)).isCloseTo(Math.PI * (18 * 18 - 8 * 8) / 4 + 5 + 4, within(1.0));
    }

    @Test
    void gradientsFollowTheirGeometry() {
        Path all = new Path().rect(0, 0, SIDE, SIDE);
        Brush linear = new Brush().linear(10, 0, 30, 10).stop(0, 0).stop(1, 0xff000000);
        Brush radial = new Brush().radial(20, 20, 15, 26, 12).stop(0, 0).stop(1, 0xff000000);
        Surface along = draw(c -> c.fill(all, FillRule.NON_ZERO, linear));
        Surface around = draw(c -> c.fill(all, FillRule.NON_ZERO, radial));
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                double t = ((x + 0.5 - 10) * 20 + (y + 0.5) * 10) / 500;
                assertThat(alpha(along, x, y) / 255.0).isCloseTo(Math.max(0, Math.min(t, 1)), within(0.008));
                double s = 0;
                while (s < 1 && Math.hypot(x + 0.5 - (26 - 6 * s), y + 0.5 - (12 + 8 * s)) > 15 * s) {
                    s += 0.001;
                }
                assertThat(alpha(around, x, y) / 255.0).isCloseTo(s, within(0.008));
            }
        }
    }

    @Test
    void anImageIsCopiedExactlyAtItsOwnSizeAndInterpolatedWhenStretched() {
        Surface image = Surface.fromArgb(2, 1, new int[] {0xff000000, 0xff0000c8});
        Surface drawn = draw(c -> {
            c.drawImage(image, 5, 5, 2, 1, 1);
            c.drawImage(image, 0, 10, 8, 4, 1);
        });
        assertThat(drawn.argb(5, 5)).isEqualTo(0xff000000);
        assertThat(drawn.argb(6, 5)).isEqualTo(0xff0000c8);
        int[] blues = {0, 0, 25, 75, 125, 175, 200, 200};
        for (int x = 0; x < 8; x++) {
            assertThat(drawn.argb(x, 11)).isEqualTo(0xff000000 | blues[x]);
        }
    }
}
