package dev.tweenery.shape.raster;

/** One cubic Bézier curve at a time, held as a polynomial. */
final class Cubic {
    private static final int MAX_CHORDS = 512;
    private static final double GAUSS_NODE = Math.sqrt(0.6);

    private double ax;
    private double bx;
    private double cx;
    private double dx;
    private double ay;
    private double by;
    private double cy;
    private double dy;

    /** Takes the four points that start at an index of an array of x and y. */
    void set(double[] p, int i) {
        dx = p[i];
        dy = p[i + 1];
        cx = 3 * (p[i + 2] - dx);
        cy = 3 * (p[i + 3] - dy);
        bx = 3 * (p[i + 4] - p[i + 2]) - cx;
        by = 3 * (p[i + 5] - p[i + 3]) - cy;
        ax = p[i + 6] - dx - cx - bx;
        ay = p[i + 7] - dy - cy - by;
    }

    /** Takes the line from the first of four points to the last, at an even speed. */
    void setLine(double[] p, int i) {
        dx = p[i];
        dy = p[i + 1];
        cx = p[i + 6] - dx;
        cy = p[i + 7] - dy;
        bx = 0;
        by = 0;
        ax = 0;
        ay = 0;
    }

    /** Whether the control points lie on the ends, which is how Lottie writes a line. */
    static boolean isLine(double[] p, int i) {
        return p[i] == p[i + 2] && p[i + 1] == p[i + 3] && p[i + 4] == p[i + 6] && p[i + 5] == p[i + 7];
    }

    double x(double t) {
        return ((ax * t + bx) * t + cx) * t + dx;
    }

    double y(double t) {
        return ((ay * t + by) * t + cy) * t + dy;
    }

    double velocityX(double t) {
        return (3 * ax * t + 2 * bx) * t + cx;
    }

    double velocityY(double t) {
        return (3 * ay * t + 2 * by) * t + cy;
    }

    double speed(double t) {
        return Geometry.length(velocityX(t), velocityY(t));
    }

    /** The length of a short stretch, by Gauss's rule of three points. */
    double length(double from, double to) {
        double half = (to - from) / 2;
        double middle = from + half;
        double side = half * GAUSS_NODE;
        return half * (5 * (speed(middle - side) + speed(middle + side)) + 8 * speed(middle)) / 9;
    }

    /** How many even steps keep the chords within a tolerance, from the largest second derivative. */
    int chords(double tolerance) {
        double endX = 3 * ax + bx;
        double endY = 3 * ay + by;
        double bend = Math.sqrt(Math.max(bx * bx + by * by, endX * endX + endY * endY));
        return 1 + (int) Math.min(Math.sqrt(bend / (4 * tolerance)), MAX_CHORDS);
    }
}
