package dev.tweenery.interpolation;

/** The piecewise look-up. Stops are two or more numbers that never fall, and segment i runs from stop i to the next. */
public final class Stops {
    private Stops() {}

    /** The last segment that begins at or before x, or else the first. A stop thus belongs to the later segment. */
    public static int segmentAt(double[] stops, double x) {
        int segment = 0;
        for (int above = stops.length - 1; above - segment > 1; ) {
            int middle = (segment + above) >>> 1;
            if (stops[middle] <= x) {
                segment = middle;
            } else {
                above = middle;
            }
        }
        return segment;
    }

    /** How far through a segment x is, which may be outside 0 to 1. A segment of no width jumps to 1 at its stop. */
    public static double shareOf(double[] stops, int segment, double x) {
        double low = stops[segment];
        double high = stops[segment + 1];
        if (low == high) {
            return x < low ? 0 : 1;
        }
        return (x - low) / (high - low);
    }
}
