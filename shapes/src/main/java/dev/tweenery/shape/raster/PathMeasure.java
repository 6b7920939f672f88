package dev.tweenery.shape.raster;

import java.util.Arrays;

/** Measures a path, and cuts pieces from it by length. Lengths run on through the contours in turn. */
public final class PathMeasure {
    /** A curve is measured in this many even steps of its parameter. */
    private static final int STEPS = 8;

    private static final int NEWTON_STEPS = 6;

    private final Cubic cubic = new Cubic();

    /** Four points for each segment that has a length. A line has its control points on its ends. */
    double[] points = new double[8 * 8];

    /** The length before each segment, and then the whole length. */
    double[] starts = new double[8 + 1];

    /** For each curve, its length up to the end of each step. */
    private double[] steps = new double[8 * STEPS];

    private int segments;

    /** The first segment of each contour, and then the number of segments. */
    int[] firsts = new int[4 + 1];

    boolean[] closed = new boolean[4];
    private int contours;
    private double x;
    private double y;
    private double directionX = 1;
    private double directionY;

    /** Makes the measure of an empty path. */
    public PathMeasure() {}

    /** Measures a path. Later changes to the path are not seen, and one with no finite length counts as empty. */
    public PathMeasure set(Path path) {
        segments = 0;
        contours = 0;
        double[] p = path.coordinates;
        int start = 0;
        int i = 0;
        for (int v = 0; v < path.verbCount; v++) {
            switch (path.verbs[v]) {
                case Path.MOVE -> {
                    endContour(false);
                    start = i;
                    i += 2;
                }
                case Path.LINE -> {
                    add(p, i - 2, i - 2, i, i);
                    i += 2;
                }
                case Path.CUBIC -> {
                    add(p, i - 2, i, i + 2, i + 4);
                    i += 6;
                }
                default -> {
                    add(p, i - 2, i - 2, start, start);
                    endContour(true);
                }
            }
        }
        endContour(false);
        if (!Double.isFinite(length())) {
            segments = 0;
            contours = 0;
        }
        return this;
    }

    /** Returns the length of all the contours. */
    public double length() {
        return starts[segments];
    }

    /** Returns the number of contours that have a length. */
    public int contourCount() {
        return contours;
    }

    /** Returns the length of one contour. */
    public double contourLength(int index) {
        return starts[firsts[index + 1]] - starts[firsts[index]];
    }

    /** Adds to a path what lies between two lengths. A closed contour that is wholly inside stays closed. */
    public void segment(double from, double to, Path out) {
        for (int c = 0; c < contours; c++) {
            double start = starts[firsts[c]];
            double end = starts[firsts[c + 1]];
            if (Math.max(from, start) < Math.min(to, end)) {
                cut(Math.max(from, start), Math.min(to, end), true, out);
                if (closed[c] && from <= start && to >= end) {
                    out.close();
                }
            }
        }
    }

    /**
     * Adds to a path what lies between two fractions of the length, in either order, moved on by a third. What is moved
     * past the end comes back at the start.
     */
    public void trim(double start, double end, double offset, Path out) {
        double length = length();
        double share = Math.abs(Geometry.unit(end) - Geometry.unit(start));
        double from = Geometry.unit(Math.min(start, end)) + offset;
        from -= Math.floor(from);
        double to = from + share;
        if (share >= 1) {
            segment(0, length, out);
        } else if (to > 1 && contours == 1 && closed[0] && from * length < length) {
            cut(from * length, length, true, out);
            cut(0, (to - 1) * length, false, out);
        } else {
            segment(from * length, to * length, out);
            segment(0, (to - 1) * length, out);
        }
    }

    /** Finds the point at a length, for {@link #x}, {@link #y} and {@link #angle} to return. */
    public PathMeasure locate(double length) {
        if (segments == 0) {
            x = 0;
            y = 0;
            directionX = 1;
            directionY = 0;
            return this;
        }
        int s = segmentAt(length);
        double t = parameter(s, length);
        select(s);
        x = cubic.x(t);
        y = cubic.y(t);
        // A curve has no velocity at an end that its control point lies on.
        double inside = Math.max(1e-6, Math.min(t, 1 - 1e-6));
        directionX = cubic.velocityX(inside);
        directionY = cubic.velocityY(inside);
        return this;
    }

    /** Returns the x of the point last located. */
    public double x() {
        return x;
    }

    /** Returns the y of the point last located. */
    public double y() {
        return y;
    }

    /** Returns the path's direction at the point last located, in radians clockwise from the x axis. */
    public double angle() {
        return StrictMath.atan2(directionY, directionX);
    }

    /** Adds a stretch of one contour, either as a new contour or going on from the last point. */
    void cut(double from, double to, boolean move, Path out) {
        int first = segmentAt(from);
        for (int s = first; s < segments && (s == first || starts[s] < to); s++) {
            double t0 = parameter(s, from);
            double t1 = parameter(s, to);
            select(s);
            double x0 = cubic.x(t0);
            double y0 = cubic.y(t0);
            double x1 = t1 == 1 ? points[8 * s + 6] : cubic.x(t1);
            double y1 = t1 == 1 ? points[8 * s + 7] : cubic.y(t1);
            if (move && s == first) {
                out.moveTo(x0, y0);
            }
            if (Cubic.isLine(points, 8 * s)) {
                out.lineTo(x1, y1);
            } else {
                double third = (t1 - t0) / 3;
                out.cubicTo(
                        x0 + third * cubic.velocityX(t0),
                        y0 + third * cubic.velocityY(t0),
                        x1 - third * cubic.velocityX(t1),
                        y1 - third * cubic.velocityY(t1),
                        x1,
                        y1);
            }
        }
    }

    private void select(int segment) {
        if (Cubic.isLine(points, 8 * segment)) {
            cubic.setLine(points, 8 * segment);
        } else {
            cubic.set(points, 8 * segment);
        }
    }

    private int segmentAt(double length) {
        int found = Arrays.binarySearch(starts, 0, segments, length);
        return found >= 0 ? found : Math.max(0, -found - 2);
    }

    private double parameter(int segment, double length) {
        double along = length - starts[segment];
        if (length >= starts[segment + 1]) {
            return 1;
        }
        if (!(along > 0)) {
            return 0;
        }
        if (Cubic.isLine(points, 8 * segment)) {
            return along / (starts[segment + 1] - starts[segment]);
        }
        int step = 0;
        double before = 0;
        while (step < STEPS - 1 && steps[segment * STEPS + step] < along) {
            before = steps[segment * STEPS + step++];
        }
        double span = steps[segment * STEPS + step] - before;
        double low = (double) step / STEPS;
        double t = low + Geometry.unit((along - before) / span) / STEPS;
        cubic.set(points, 8 * segment);
        for (int i = 0; i < NEWTON_STEPS; i++) {
            double error = before + cubic.length(low, t) - along;
            if (Math.abs(error) <= span * 1e-7) {
                break;
            }
            t = low + Geometry.unit((t - error / cubic.speed(t) - low) * STEPS) / STEPS;
        }
        return t;
    }

    private void add(double[] p, int start, int control1, int control2, int end) {
        if (segments + 1 == starts.length) {
            starts = Arrays.copyOf(starts, 2 * segments + 1);
            points = Arrays.copyOf(points, 2 * segments * 8);
            steps = Arrays.copyOf(steps, 2 * segments * STEPS);
        }
        int at = 8 * segments;
        System.arraycopy(p, start, points, at, 2);
        System.arraycopy(p, control1, points, at + 2, 2);
        System.arraycopy(p, control2, points, at + 4, 2);
        System.arraycopy(p, end, points, at + 6, 2);
        double length = 0;
        if (Cubic.isLine(points, at)) {
            length = Geometry.length(p[end] - p[start], p[end + 1] - p[start + 1]);
        } else {
            cubic.set(points, at);
            for (int i = 0; i < STEPS; i++) {
                length += cubic.length((double) i / STEPS, (i + 1.0) / STEPS);
                steps[segments * STEPS + i] = length;
            }
        }
        starts[segments + 1] = starts[segments] + length;
        if (starts[segments + 1] != starts[segments]) {
            segments++;
        }
    }

    private void endContour(boolean isClosed) {
        if (segments > firsts[contours]) {
            if (contours == closed.length) {
                closed = Arrays.copyOf(closed, 2 * contours);
                firsts = Arrays.copyOf(firsts, 2 * contours + 1);
            }
            closed[contours++] = isClosed;
            firsts[contours] = segments;
        }
    }
}
