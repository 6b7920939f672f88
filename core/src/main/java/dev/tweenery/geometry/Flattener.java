package dev.tweenery.geometry;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Cuts lines and curves into chords, along which constant speed is plain interpolation. */
final class Flattener {
    /** The most that one chord may turn, in radians. It then strays from its arc by 1/80,000 of the radius. */
    private static final double MAX_TURN = 0.01;
    /** The share of a curve's coordinates below which a step is rounding noise, and has no direction. */
    private static final double NOISE = 1e-11;

    private static final double TURN = 2 * Math.PI;

    private final List<Chord> chords = new ArrayList<>();
    private final Point start;
    private Point position;
    private double heading;

    Flattener(Point start) {
        this.start = start;
        position = start;
    }

    Point start() {
        return start;
    }

    Point position() {
        return position;
    }

    List<Chord> chords() {
        return chords;
    }

    void line(Point end) {
        cubic(position, end, end, 0);
    }

    void cubic(Point first, Point second, Point end) {
        double scale = Stream.of(position, first, second, end)
                .mapToDouble(point -> Math.max(Math.abs(point.x()), Math.abs(point.y())))
                .reduce(Double.MIN_NORMAL, Math::max);
        cubic(first, second, end, NOISE * scale);
    }

    /** A Bézier turns no more than its control polygon does. Halving ends, since the legs shrink into the noise. */
    private void cubic(Point first, Point second, Point end, double noise) {
        Point[] polygon = {position, first, second, end};
        double startHeading = heading;
        double endHeading = heading;
        double turning = 0;
        boolean directed = false;
        for (int i = 1; i < polygon.length; i++) {
            double dx = polygon[i].x() - polygon[i - 1].x();
            double dy = polygon[i].y() - polygon[i - 1].y();
            if (Math.hypot(dx, dy) > noise) {
                double direction = Math.atan2(dy, dx);
                direction -= TURN * Math.rint((direction - endHeading) / TURN);
                if (directed) {
                    turning += Math.abs(direction - endHeading);
                } else {
                    startHeading = direction;
                }
                endHeading = direction;
                directed = true;
            }
        }
        if (turning > MAX_TURN) {
            halve(first, second, end, noise);
            return;
        }
        double length = Math.hypot(end.x() - position.x(), end.y() - position.y());
        if (length > 0) {
            chords.add(new Chord(position, end, length, startHeading, endHeading));
            heading = endHeading;
        }
        position = end;
    }

    private void halve(Point first, Point second, Point end, double noise) {
        Point early = midpoint(position, first);
        Point across = midpoint(first, second);
        Point late = midpoint(second, end);
        Point beforeMiddle = midpoint(early, across);
        Point afterMiddle = midpoint(across, late);
        cubic(early, beforeMiddle, midpoint(beforeMiddle, afterMiddle), noise);
        cubic(afterMiddle, late, end, noise);
    }

    private static Point midpoint(Point a, Point b) {
        return Point.lerp(a, b, 0.5);
    }
}
