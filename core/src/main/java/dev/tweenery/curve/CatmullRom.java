package dev.tweenery.curve;

import dev.tweenery.check.Require;
import dev.tweenery.geometry.Point;
import dev.tweenery.interpolation.Stops;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A smooth curve from (0, 0) through given points to (1, 1): a centripetal Catmull-Rom spline, solved exactly. Curves
 * with the same points and tension are equal.
 */
public final class CatmullRom implements Curve {
    private static final double ROUNDING = 1e-9;

    private final List<Point> points;
    private final double tension;
    private final Span[] spans;
    private final double[] stops;
    private final int hash;

    /** The Bézier between two neighbouring points. Its control times are shares of its own width. */
    private record Span(Point start, Point end, double a, double b, double c, double d) {
        double valueAt(double share) {
            double s = Cubic.parameterAt(a, c, share);
            return Cubic.bezier(start.y(), b, d, end.y(), s);
        }

        /** Time's derivative is a quadratic with the Bernstein coefficients a, c - a and 1 - c. */
        boolean runsForwards() {
            return a > -ROUNDING && c < 1 + ROUNDING && c - a > -Math.sqrt(Math.abs(a * (1 - c))) - ROUNDING;
        }
    }

    /** The roundest curve through the points. */
    public CatmullRom(List<Point> points) {
        this(points, 0);
    }

    /**
     * A curve through the points. It is refused if it would loop back in time.
     *
     * @param points two or more, whose x rises strictly between 0 and 1
     * @param tension from 0, for the roundest curve, to 1, for straight lines
     */
    public CatmullRom(List<Point> points, double tension) {
        this.points = List.copyOf(points);
        this.tension = Require.between("tension", tension, 0, 1);
        List<Point> knots = knots(this.points);
        spans = new Span[knots.size() - 3];
        stops = new double[spans.length + 1];
        for (int i = 0; i < spans.length; i++) {
            spans[i] = span(knots.get(i), knots.get(i + 1), knots.get(i + 2), knots.get(i + 3), tension);
            stops[i + 1] = spans[i].end.x();
            if (!spans[i].runsForwards()) {
                throw new IllegalArgumentException("the curve runs backwards in time between " + spans[i].start
                        + " and " + spans[i].end + "; move the points apart or raise the tension");
            }
        }
        hash = Objects.hash(this.points, tension);
    }

    @Override
    public double transform(double t) {
        if (Progress.isEnd(t)) {
            return t;
        }
        int index = Stops.segmentAt(stops, t);
        return spans[index].valueAt(Stops.shareOf(stops, index, t));
    }

    /** The points with both ends, and beyond each end the reflection of its neighbour. */
    private static List<Point> knots(List<Point> points) {
        if (points.size() < 2) {
            throw Require.refusal("the number of points", "at least 2", points.size());
        }
        double previous = 0;
        for (int i = 0; i < points.size(); i++) {
            double x = points.get(i).x();
            if (x <= previous || x >= 1) {
                throw Require.refusal("points[" + i + "].x", "above " + Require.text(previous) + " and below 1", x);
            }
            previous = x;
        }
        Point end = new Point(1, 1);
        List<Point> knots = new ArrayList<>(List.of(Point.lerp(points.get(0), Point.ZERO, 2), Point.ZERO));
        knots.addAll(points);
        knots.add(end);
        knots.add(Point.lerp(points.get(points.size() - 1), end, 2));
        return knots;
    }

    private static Span span(Point before, Point start, Point end, Point after, double tension) {
        double reach = (1 - tension) * interval(start, end) / 3;
        double width = end.x() - start.x();
        Point leaving = velocity(before, start, end);
        Point arriving = velocity(start, end, after);
        return new Span(
                start,
                end,
                leaving.x() * reach / width,
                start.y() + leaving.y() * reach,
                1 - arriving.x() * reach / width,
                end.y() - arriving.y() * reach);
    }

    /** The velocity, at the middle one, of the parabola through three points. */
    private static Point velocity(Point before, Point middle, Point after) {
        double in = interval(before, middle);
        double out = interval(middle, after);
        return Point.lerp(
                new Point((middle.x() - before.x()) / in, (middle.y() - before.y()) / in),
                new Point((after.x() - middle.x()) / out, (after.y() - middle.y()) / out),
                in / (in + out));
    }

    /** The root of the distance, which is what makes the spline centripetal. */
    private static double interval(Point from, Point to) {
        return Math.sqrt(Math.hypot(to.x() - from.x(), to.y() - from.y()));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof CatmullRom that
                && Double.compare(tension, that.tension) == 0
                && points.equals(that.points);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return "CatmullRom[points=" + points + ", tension=" + tension + "]";
    }
}
