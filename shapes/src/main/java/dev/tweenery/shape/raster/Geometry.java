package dev.tweenery.shape.raster;

/** Arithmetic that filling, stroking and measuring share. */
final class Geometry {
    /** How far, in pixels, a chord may stray from its curve. */
    static final double TOLERANCE = 0.05;

    private Geometry() {}

    static double length(double x, double y) {
        return Math.sqrt(x * x + y * y);
    }

    /** Limits a value to 0 to 1, and takes NaN as 0. */
    static double unit(double value) {
        return value > 0 ? (value < 1 ? value : 1) : 0;
    }
}
