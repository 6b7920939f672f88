package dev.tweenery.interpolation;

/** Linear interpolation that is exact at both ends, and when the ends are equal. The share may overshoot. */
public final class Mix {
    private Mix() {}

    /** The number a share of the way between two others. */
    public static double of(double from, double to, double share) {
        if (share == 1) {
            return to;
        }
        double rise = to - from;
        // The distance between two finite numbers can overflow, though nothing between them does.
        return Double.isFinite(rise) ? from + rise * share : from * (1 - share) + to * share;
    }

    /** Writes the vector a share of the way between two others. It may be written over either. */
    public static void into(double[] out, double[] from, double[] to, double share) {
        for (int i = 0; i < from.length; i++) {
            out[i] = of(from[i], to[i], share);
        }
    }
}
