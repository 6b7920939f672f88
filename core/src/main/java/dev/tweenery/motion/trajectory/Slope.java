package dev.tweenery.motion.trajectory;

import dev.tweenery.curve.Curve;

/** Measures the slope of a curve or a route. */
final class Slope {
    private static final double STEP = 1e-6;

    private Slope() {}

    static double of(Curve function, double t) {
        if (function instanceof Sloped sloped) {
            return sloped.slope(t);
        }
        // Exactly 0 and 1 are left out, because many curves jump there to meet their ends.
        double middle = Math.max(2 * STEP, Math.min(1 - 2 * STEP, t));
        return through(
                function.transform(middle - STEP), function.transform(middle), function.transform(middle + STEP));
    }

    /** The slope of each component, also where the progress overshoots. */
    static double[] of(Route route, double progress, int dimensions) {
        double[] before = new double[dimensions];
        double[] slopes = new double[dimensions];
        double[] after = new double[dimensions];
        route.at(progress - STEP, before);
        route.at(progress, slopes);
        route.at(progress + STEP, after);
        for (int i = 0; i < dimensions; i++) {
            slopes[i] = through(before[i], slopes[i], after[i]);
        }
        return slopes;
    }

    private static double through(double before, double value, double after) {
        double left = (value - before) / STEP;
        double right = (after - value) / STEP;
        if (!Double.isFinite(left + right)) {
            return 0;
        }
        double gentler = Math.abs(left) < Math.abs(right) ? left : right;
        // Sides that disagree mean a jump or a corner, and a jump must not hand a spring an enormous velocity.
        return Math.abs(left - right) <= Math.abs(gentler) ? (left + right) / 2 : gentler;
    }
}
