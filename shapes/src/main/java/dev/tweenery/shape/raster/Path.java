package dev.tweenery.shape.raster;

import java.util.Arrays;

/**
 * A mutable outline of lines and curves, which keeps its memory when it is reset.
 *
 * <p>Every contour starts with a {@link #MOVE}; one is supplied where it is left out. A path with a coordinate that is
 * not finite draws nothing.
 */
public final class Path {
    /** The verb that starts a contour. It has one point. */
    public static final int MOVE = 0;
    /** The verb of a line. It has one point. */
    public static final int LINE = 1;
    /** The verb of a cubic curve. It has two control points and an end. */
    public static final int CUBIC = 2;
    /** The verb that joins a contour to its start. It has no point. */
    public static final int CLOSE = 3;

    /** Where the control points of a quarter circle lie. */
    private static final double KAPPA = 0.5522847498307936;

    byte[] verbs = new byte[16];
    int verbCount;
    double[] coordinates = new double[32];
    int size;
    private int contourStart;

    /** Makes an empty path. */
    public Path() {}

    /** Empties the path. */
    public Path reset() {
        verbCount = 0;
        size = 0;
        contourStart = 0;
        return this;
    }

    /** Starts a contour. */
    public Path moveTo(double x, double y) {
        contourStart = size;
        add(MOVE);
        return point(x, y);
    }

    /** Adds a line. */
    public Path lineTo(double x, double y) {
        open();
        add(LINE);
        return point(x, y);
    }

    /** Adds a quadratic curve, as the cubic that equals it. */
    public Path quadTo(double controlX, double controlY, double x, double y) {
        open();
        return cubicTo(
                (coordinates[size - 2] + 2 * controlX) / 3,
                (coordinates[size - 1] + 2 * controlY) / 3,
                (x + 2 * controlX) / 3,
                (y + 2 * controlY) / 3,
                x,
                y);
    }

    /** Adds a cubic curve. */
    public Path cubicTo(double x1, double y1, double x2, double y2, double x, double y) {
        open();
        add(CUBIC);
        return point(x1, y1).point(x2, y2).point(x, y);
    }

    /** Closes the contour, if one is open. */
    public Path close() {
        if (verbCount > 0 && verbs[verbCount - 1] != CLOSE) {
            add(CLOSE);
        }
        return this;
    }

    /** Adds a rectangle, clockwise from its top left corner. */
    public Path rect(double x, double y, double width, double height) {
        moveTo(x, y).lineTo(x + width, y);
        return lineTo(x + width, y + height).lineTo(x, y + height).close();
    }

    /** Adds an ellipse, clockwise from its rightmost point. */
    public Path ellipse(double cx, double cy, double rx, double ry) {
        double kx = KAPPA * rx;
        double ky = KAPPA * ry;
        return moveTo(cx + rx, cy)
                .cubicTo(cx + rx, cy + ky, cx + kx, cy + ry, cx, cy + ry)
                .cubicTo(cx - kx, cy + ry, cx - rx, cy + ky, cx - rx, cy)
                .cubicTo(cx - rx, cy - ky, cx - kx, cy - ry, cx, cy - ry)
                .cubicTo(cx + kx, cy - ry, cx + rx, cy - ky, cx + rx, cy)
                .close();
    }

    /** Becomes a copy of another path. */
    @SuppressWarnings("ReferenceEquality")
    public Path set(Path other) {
        return other == this ? this : reset().append(other);
    }

    /** Adds the contours of another path. */
    public Path append(Path other) {
        if (other.verbCount > 0) {
            reserve(other.verbCount, other.size);
            System.arraycopy(other.verbs, 0, verbs, verbCount, other.verbCount);
            System.arraycopy(other.coordinates, 0, coordinates, size, other.size);
            contourStart = size + other.contourStart;
            verbCount += other.verbCount;
            size += other.size;
        }
        return this;
    }

    /** Adds the contours of another path, transformed. */
    public Path append(Path other, Matrix matrix) {
        int from = size;
        return append(other).transformFrom(from, matrix);
    }

    /** Transforms every point. */
    public Path transform(Matrix matrix) {
        return transformFrom(0, matrix);
    }

    /** Returns whether the path has no verbs. */
    public boolean isEmpty() {
        return verbCount == 0;
    }

    /** Returns the number of verbs. */
    public int verbCount() {
        return verbCount;
    }

    /** Returns {@link #MOVE}, {@link #LINE}, {@link #CUBIC} or {@link #CLOSE}. */
    public int verb(int index) {
        return verbs[index];
    }

    /** Returns the number of points, with the control points. */
    public int pointCount() {
        return size / 2;
    }

    /** Returns the x of a point. */
    public double x(int index) {
        return coordinates[2 * index];
    }

    /** Returns the y of a point. */
    public double y(int index) {
        return coordinates[2 * index + 1];
    }

    private Path transformFrom(int from, Matrix matrix) {
        double[] p = coordinates;
        for (int i = from; i < size; i += 2) {
            double x = p[i];
            p[i] = matrix.x(x, p[i + 1]);
            p[i + 1] = matrix.y(x, p[i + 1]);
        }
        return this;
    }

    private void open() {
        if (verbCount == 0) {
            moveTo(0, 0);
        } else if (verbs[verbCount - 1] == CLOSE) {
            moveTo(coordinates[contourStart], coordinates[contourStart + 1]);
        }
    }

    private void add(int verb) {
        reserve(1, 6);
        verbs[verbCount++] = (byte) verb;
    }

    private Path point(double x, double y) {
        coordinates[size++] = x;
        coordinates[size++] = y;
        return this;
    }

    private void reserve(int moreVerbs, int moreCoordinates) {
        if (verbCount + moreVerbs > verbs.length) {
            verbs = Arrays.copyOf(verbs, 2 * (verbCount + moreVerbs));
        }
        if (size + moreCoordinates > coordinates.length) {
            coordinates = Arrays.copyOf(coordinates, 2 * (size + moreCoordinates));
        }
    }
}
