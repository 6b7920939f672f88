package dev.tweenery.shape.raster;

import static org.assertj.core.api.Assertions.fail;

import java.awt.Shape;
import java.awt.geom.Area;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.util.Random;
import java.util.function.Consumer;

/** Draws small pictures, and checks them against areas that Java2D's geometry works out. */
final class Pictures {
    static final int SIDE = 40;

    private Pictures() {}

    static Surface draw(Consumer<Canvas> drawing) {
        Surface surface = new Surface(SIDE, SIDE);
        Canvas canvas = new Canvas();
        canvas.begin(surface);
        drawing.accept(canvas);
        return surface;
    }

    static void fillRect(Canvas canvas, double x, double y, double width, double height, int argb) {
        canvas.fill(new Path().rect(x, y, width, height), FillRule.NON_ZERO, new Brush().color(argb));
    }

    static int alpha(Surface surface, int x, int y) {
        return surface.argb(x, y) >>> 24;
    }

    static double ink(Surface surface) {
        double sum = 0;
        for (int pixel : surface.pixels()) {
            sum += (pixel >>> 24) / 255.0;
        }
        return sum;
    }

    /** Points lie on a grid, which makes level, touching and coincident edges likely, and some are out of view. */
    static Path randomPath(Random random, int segments, double grid, boolean curves) {
        Path path = new Path();
        for (int i = 0; i <= segments; i++) {
            double[] p = random.doubles(6, -8, SIDE + 8)
                    .map(value -> Math.rint(value / grid) * grid)
                    .toArray();
            if (i == 0) {
                path.moveTo(p[0], p[1]);
            } else if (curves) {
                path.cubicTo(p[0], p[1], p[2], p[3], p[4], p[5]);
            } else {
                path.lineTo(p[0], p[1]);
            }
        }
        return path;
    }

    static Path2D toAwt(Path path, FillRule rule) {
        Path2D out = new Path2D.Double(rule == FillRule.EVEN_ODD ? Path2D.WIND_EVEN_ODD : Path2D.WIND_NON_ZERO);
        int i = 0;
        for (int v = 0; v < path.verbCount(); v++) {
            switch (path.verb(v)) {
                case Path.MOVE -> out.moveTo(path.x(i), path.y(i++));
                case Path.LINE -> out.lineTo(path.x(i), path.y(i++));
                case Path.CUBIC -> out.curveTo(path.x(i), path.y(i++), path.x(i), path.y(i++), path.x(i), path.y(i++));
                default -> out.closePath();
            }
        }
        return out;
    }

    static void assertCovers(Surface surface, Shape shape, double tolerance, String label) {
        Path2D flat = new Path2D.Double(shape.getPathIterator(null).getWindingRule());
        flat.append(shape.getPathIterator(null, 0.005), false);
        Area whole = new Area(flat);
        for (int y = 0; y < SIDE; y++) {
            Area row = new Area(new Rectangle2D.Double(0, y, SIDE, 1));
            row.intersect(whole);
            for (int x = 0; x < SIDE; x++) {
                Area pixel = new Area(new Rectangle2D.Double(x, y, 1, 1));
                pixel.intersect(row);
                double drawn = alpha(surface, x, y) / 255.0;
                if (Math.abs(drawn - area(pixel)) > tolerance) {
                    fail("%s: pixel %d, %d is %f covered, but was drawn %f", label, x, y, area(pixel), drawn);
                }
            }
        }
    }

    private static double area(Area polygon) {
        double[] p = new double[6];
        double[] start = new double[2];
        double[] last = new double[2];
        double sum = 0;
        for (PathIterator it = polygon.getPathIterator(null); !it.isDone(); it.next()) {
            int verb = it.currentSegment(p);
            double[] to = verb == PathIterator.SEG_CLOSE ? start : new double[] {p[0], p[1]};
            if (verb == PathIterator.SEG_MOVETO) {
                start = to;
            } else {
                sum += last[0] * to[1] - to[0] * last[1];
            }
            last = to;
        }
        return Math.abs(sum) / 2;
    }
}
