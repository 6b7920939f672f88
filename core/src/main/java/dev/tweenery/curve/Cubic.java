package dev.tweenery.curve;

import dev.tweenery.check.Require;
import org.jspecify.annotations.Nullable;

/**
 * A cubic Bézier from (0, 0) to (1, 1), as in CSS {@code cubic-bezier(a, b, c, d)}. It is solved to about 1e-12.
 *
 * @param a the time of the first control point, from 0 to 1
 * @param b the value of the first control point
 * @param c the time of the second control point, from 0 to 1
 * @param d the value of the second control point
 */
public record Cubic(double a, double b, double c, double d) implements Curve {
    /** Enough for bisection alone to use up a double's precision. */
    private static final int MAX_STEPS = 64;

    private static final double PRECISION = 1e-13;

    /** Refuses control points whose time is outside 0..1, since the curve could then run backwards. */
    public Cubic {
        Require.between("a (the first control point's x)", a, 0, 1);
        Require.finite("b (the first control point's y)", b);
        Require.between("c (the second control point's x)", c, 0, 1);
        Require.finite("d (the second control point's y)", d);
    }

    @Override
    public double transform(double t) {
        return Progress.isEnd(t) ? t : bezier(0, b, d, 1, parameterAt(a, c, t));
    }

    // Written out, because runs are grouped by curve and the JVM takes ten milliseconds to link a record's own.

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Cubic that
                && Double.compare(a, that.a) == 0
                && Double.compare(b, that.b) == 0
                && Double.compare(c, that.c) == 0
                && Double.compare(d, that.d) == 0;
    }

    @Override
    public int hashCode() {
        return 31 * (31 * (31 * Double.hashCode(a) + Double.hashCode(b)) + Double.hashCode(c)) + Double.hashCode(d);
    }

    /** One coordinate of a cubic Bézier at the parameter s. */
    static double bezier(double start, double first, double second, double end, double s) {
        double r = 1 - s;
        return r * r * (r * start + 3 * s * first) + s * s * (3 * r * second + s * end);
    }

    /** The parameter at which the rising Bézier 0, first, second, 1 reaches x: Newton's method inside a bracket. */
    static double parameterAt(double first, double second, double x) {
        double linear = 3 * first;
        double square = 3 * second - 2 * linear;
        double cube = 1 - linear - square;
        double low = 0;
        double high = 1;
        double s = x;
        // Steps with no branch, which the processor overlaps with the next run's, mostly leave the loop one to take.
        s -= newtonStep(linear, square, cube, s, x);
        s -= newtonStep(linear, square, cube, s, x);
        s -= newtonStep(linear, square, cube, s, x);
        s -= newtonStep(linear, square, cube, s, x);
        if (!(s > low && s < high)) {
            s = x;
        }
        for (int i = 0; i < MAX_STEPS; i++) {
            double miss = s * s * (cube * s + square) + (linear * s - x);
            if (miss == 0) {
                break;
            }
            double slope = (3 * cube * s + 2 * square) * s + linear;
            double step = miss / slope;
            // What a Newton step leaves over is of the order of step² / slope.
            if (step * step < PRECISION * slope) {
                return s - step;
            }
            if (miss < 0) {
                low = s;
            } else {
                high = s;
            }
            s -= step;
            if (!(s > low && s < high)) {
                s = (low + high) / 2;
            }
        }
        return s;
    }

    private static double newtonStep(double linear, double square, double cube, double s, double x) {
        return (s * s * (cube * s + square) + (linear * s - x)) / ((3 * cube * s + 2 * square) * s + linear);
    }
}
