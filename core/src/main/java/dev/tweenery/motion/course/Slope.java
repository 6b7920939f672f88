package dev.tweenery.motion.course;

import dev.tweenery.curve.Curve;

/** Measures the slope of a function on 0 to 1. */
final class Slope {
    private static final double STEP = 1e-6;

    private Slope() {}

    static double of(Curve function, double t) {
        // Exactly 0 and 1 are left out, because many curves jump there to meet their ends.
        double middle = Math.max(2 * STEP, Math.min(1 - 2 * STEP, t));
        double value = function.transform(middle);
        double left = (value - function.transform(middle - STEP)) / STEP;
        double right = (function.transform(middle + STEP) - value) / STEP;
        if (!Double.isFinite(left + right)) {
            return 0;
        }
        double gentler = Math.abs(left) < Math.abs(right) ? left : right;
        // Sides that disagree mean a jump or a corner, and a jump must not hand a spring an enormous velocity.
        return Math.abs(left - right) <= Math.abs(gentler) ? (left + right) / 2 : gentler;
    }
}
