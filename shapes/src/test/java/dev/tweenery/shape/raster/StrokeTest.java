package dev.tweenery.shape.raster;

import static dev.tweenery.shape.raster.Pictures.SIDE;
import static dev.tweenery.shape.raster.Pictures.alpha;
import static dev.tweenery.shape.raster.Pictures.assertCovers;
import static dev.tweenery.shape.raster.Pictures.draw;
import static dev.tweenery.shape.raster.Pictures.ink;
import static dev.tweenery.shape.raster.Pictures.randomPath;
import static dev.tweenery.shape.raster.Pictures.toAwt;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.awt.BasicStroke;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.PathIterator;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;

class StrokeTest {
    private final Brush black = new Brush();

    @Test
    void capsJoinsAndDashesMatchJava2dUnderASkewedTransform() {
        Matrix matrix = new Matrix().set(1.2, 0.1, -0.3, 0.6, 2, 5);
        AffineTransform transform = new AffineTransform(1.2, 0.1, -0.3, 0.6, 2, 5);
        for (int seed = 0; seed < 72; seed++) {
            Path path = randomPath(new Random(seed), 4, 0.001, false);
            if (seed / 9 % 2 == 1) {
                path.close();
            }
            int cap = seed % 3;
            int join = seed / 3 % 3;
            float width = 0.5f + seed % 7;
            Stroke stroke = new Stroke().width(width).miterLimit(3);
            stroke.cap(List.of(Stroke.Cap.values()).get(cap))
                    .join(List.of(Stroke.Join.values()).get(join));
            BasicStroke peer = new BasicStroke(width, cap, join, 3);
            if (seed >= 36) {
                stroke.dash(new double[] {11, 7}, 2, 4);
                peer = new BasicStroke(width, cap, join, 3, new float[] {11, 7}, 4);
            }
            Shape outline = transform.createTransformedShape(peer.createStrokedShape(toAwt(path, FillRule.NON_ZERO)));
            Surface drawn = draw(c -> {
                c.concat(matrix);
                c.stroke(path, stroke, black);
            });
            assertCovers(drawn, outline, 0.08, "seed " + seed);
        }
    }

    @Test
    void aRoundPenCoversWhatIsNearTheCurveEvenAtTightBendsAndCusps() {
        for (int seed = 0; seed < 40; seed++) {
            Path path = seed == 0
                    ? new Path().moveTo(5, 30).cubicTo(35, 5, 5, 5, 35, 30)
                    : randomPath(new Random(seed), 2, seed % 2 == 0 ? 0.001 : 16, true);
            double radius = 2 + seed % 9;
            Stroke stroke = new Stroke().width(2 * radius).cap(Stroke.Cap.ROUND).join(Stroke.Join.ROUND);
            Surface drawn = draw(c -> c.stroke(path, stroke, black));
            List<Line2D> lines = flatten(path);
            for (int y = 0; y < SIDE; y++) {
                for (int x = 0; x < SIDE; x++) {
                    double distance = Double.MAX_VALUE;
                    for (Line2D line : lines) {
                        distance = Math.min(distance, line.ptSegDist(x + 0.5, y + 0.5));
                    }
                    if (Math.abs(distance - radius) > 0.85) {
                        assertThat(alpha(drawn, x, y))
                                .as("seed %d at %d, %d", seed, x, y)
                                .isEqualTo(distance < radius ? 255 : 0);
                    }
                }
            }
        }
    }

    @Test
    void aStrokeAsWideAsItsCircleIsAPie() {
        Path arc = new Path();
        new PathMeasure().set(new Path().ellipse(20, 20, 9, 9)).trim(0, 0.3, 0, arc);
        assertThat(ink(draw(c -> c.stroke(arc, new Stroke().width(18), black))))
                .isCloseTo(0.3 * Math.PI * 18 * 18, within(1.5));
    }

    @Test
    void aHairlineIsAsFaintAsItsArea() {
        Path line = new Path().moveTo(2, 3).lineTo(34, 27);
        assertThat(ink(draw(c -> c.stroke(line, new Stroke().width(0.05), black))))
                .isCloseTo(2, within(0.2));
        assertThat(ink(draw(c -> c.stroke(line, new Stroke().width(0), black)))).isZero();
    }

    @Test
    void dashesOfNoLengthAreDots() {
        Stroke dots = new Stroke().width(6).cap(Stroke.Cap.ROUND).dash(new double[] {0, 10}, 2, 0);
        assertThat(ink(draw(c -> c.stroke(new Path().moveTo(5, 9).lineTo(38, 9), dots, black))))
                .isCloseTo(4 * Math.PI * 9, within(2.0));
    }

    @Test
    void tinyDashesAreATone() {
        Stroke tiny = new Stroke().width(4).dash(new double[] {1e-9, 3e-9}, 2, 0);
        assertThat(alpha(draw(c -> c.stroke(new Path().moveTo(0, 9).lineTo(40, 9), tiny, black)), 20, 9))
                .isEqualTo(64);
    }

    @Test
    void aVeryLongLineKeepsItsDashesInView() {
        Stroke stroke = new Stroke().width(4).dash(new double[] {5}, 1, 0);
        Surface far = draw(c -> c.stroke(new Path().moveTo(-1e9, 9).lineTo(1e9, 9), stroke, black));
        Surface near = draw(c -> c.stroke(new Path().moveTo(0, 9).lineTo(40, 9), stroke, black));
        assertThat(ink(near)).isEqualTo(80);
        assertThat(far.pixels()).isEqualTo(near.pixels());
    }

    @Test
    void lengthsAgreeWithFineChords() {
        for (int seed = 0; seed < 30; seed++) {
            Path path = randomPath(new Random(seed), 3, 0.001, true);
            PathMeasure measure = new PathMeasure().set(path);
            assertThat(measure.length()).isCloseTo(length(path), within(0.1));
            Path part = new Path();
            measure.trim(0.7, 0.2, 0.65, part);
            assertThat(length(part)).isCloseTo(length(path) / 2, within(0.1));
        }
    }

    @Test
    void aTrimThatWrapsRoundALoopIsOneContour() {
        Path part = new Path();
        PathMeasure measure = new PathMeasure().set(new Path().rect(0, 0, 10, 10));
        measure.trim(0, 0.25, -0.125, part);
        assertThat(measure.set(part).contourCount()).isOne();
        assertThat(measure.locate(2).y()).isCloseTo(3, within(1e-9));
        assertThat(measure.angle()).isCloseTo(-Math.PI / 2, within(1e-9));
        assertThat(measure.locate(99).x()).isCloseTo(5, within(1e-9));
    }

    private static double length(Path path) {
        return flatten(path).stream()
                .mapToDouble(line -> line.getP1().distance(line.getP2()))
                .sum();
    }

    private static List<Line2D> flatten(Path path) {
        List<Line2D> lines = new ArrayList<>();
        double[] p = new double[6];
        for (PathIterator it = toAwt(path, FillRule.NON_ZERO).getPathIterator(null, 0.005); !it.isDone(); it.next()) {
            double x = p[0];
            double y = p[1];
            if (it.currentSegment(p) == PathIterator.SEG_LINETO) {
                lines.add(new Line2D.Double(x, y, p[0], p[1]));
            }
        }
        return lines;
    }
}
