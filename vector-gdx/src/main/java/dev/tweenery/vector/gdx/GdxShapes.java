package dev.tweenery.vector.gdx;

import com.badlogic.gdx.math.Path;
import com.badlogic.gdx.math.Polygon;
import com.badlogic.gdx.math.Vector2;
import com.badlogic.gdx.utils.FloatArray;
import dev.tweenery.check.Require;
import dev.tweenery.shape.Shape;
import dev.tweenery.shape.ShapeVisitor;
import java.util.ArrayList;
import java.util.List;

/** Converts shapes to and from libGDX's polygons and paths. Coordinates are kept, though a drawing's y points down. */
public final class GdxShapes {
    private static final int MAX_STEPS = 1000;

    private GdxShapes() {}

    /** The outline of a polygon, as its position, rotation and scale place it. */
    public static Shape from(Polygon polygon) {
        float[] vertices = polygon.getTransformedVertices();
        double[] xy = new double[polygon.getVertices().length];
        for (int i = 0; i < xy.length; i++) {
            xy[i] = vertices[i];
        }
        return Shape.polygon(xy);
    }

    /** A path, such as a spline, as a number of straight lines. */
    public static Shape from(Path<Vector2> path, int lines) {
        Require.positive("lines", lines);
        Vector2 point = path.valueAt(new Vector2(), 0);
        Shape.Builder builder = Shape.builder();
        builder.moveTo(point.x, point.y);
        for (int i = 1; i <= lines; i++) {
            path.valueAt(point, (float) i / lines);
            builder.lineTo(point.x, point.y);
        }
        return builder.build();
    }

    /** A path that goes along a shape at an even speed. */
    public static Path<Vector2> toPath(Shape shape) {
        return new EvenPath(shape.toMotionPath());
    }

    /**
     * A polygon for each contour that has three corners or more.
     *
     * @param tolerance how far a side may stray from a curve, which gets at most a thousand of them
     */
    public static List<Polygon> toPolygons(Shape shape, double tolerance) {
        Polygons polygons = new Polygons(Require.positive("tolerance", tolerance));
        shape.visit(polygons);
        polygons.close();
        return polygons.done;
    }

    private static final class Polygons implements ShapeVisitor {
        final List<Polygon> done = new ArrayList<>();
        private final FloatArray xy = new FloatArray();
        private final double tolerance;

        Polygons(double tolerance) {
            this.tolerance = tolerance;
        }

        @Override
        public void moveTo(double x, double y) {
            close();
            lineTo(x, y);
        }

        @Override
        public void lineTo(double x, double y) {
            xy.add((float) x, (float) y);
        }

        @Override
        public void cubicTo(double x1, double y1, double x2, double y2, double x, double y) {
            double x0 = xy.get(xy.size - 2);
            double y0 = xy.peek();
            // A chord of 1/n of the curve strays by at most 3/4 of this, over n squared.
            double bend = Math.max(
                    Math.hypot(x0 - 2 * x1 + x2, y0 - 2 * y1 + y2), Math.hypot(x1 - 2 * x2 + x, y1 - 2 * y2 + y));
            int steps = (int) Math.min(MAX_STEPS, Math.ceil(Math.sqrt(0.75 * bend / tolerance)));
            for (int i = 1; i < steps; i++) {
                double t = (double) i / steps;
                lineTo(cubic(x0, x1, x2, x, t), cubic(y0, y1, y2, y, t));
            }
            lineTo(x, y);
        }

        @Override
        public void close() {
            if (xy.size > 2 && xy.get(0) == xy.get(xy.size - 2) && xy.get(1) == xy.peek()) {
                xy.truncate(xy.size - 2);
            }
            if (xy.size >= 6) {
                done.add(new Polygon(xy.toArray()));
            }
            xy.clear();
        }

        private static double cubic(double a, double b, double c, double d, double t) {
            double u = 1 - t;
            return u * u * (u * a + 3 * t * b) + t * t * (3 * u * c + t * d);
        }
    }
}
