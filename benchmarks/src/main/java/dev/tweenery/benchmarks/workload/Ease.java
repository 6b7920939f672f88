package dev.tweenery.benchmarks.workload;

import java.util.stream.IntStream;

/** The eight curves, by their definitions. */
public enum Ease {
    LINEAR,
    QUAD_IN,
    QUAD_OUT,
    QUAD_IN_OUT,
    CUBIC_OUT,
    CUBIC_IN_OUT,
    CSS_EASE,
    FAST_OUT_SLOW_IN;

    /** The exact value, worked out slowly. */
    public double at(double t) {
        return switch (this) {
            case LINEAR -> t;
            case QUAD_IN -> Math.pow(t, 2);
            case QUAD_OUT -> 1 - Math.pow(1 - t, 2);
            case QUAD_IN_OUT -> inOut(t, 2);
            case CUBIC_OUT -> 1 - Math.pow(1 - t, 3);
            case CUBIC_IN_OUT -> inOut(t, 3);
            case CSS_EASE -> bisect(t, 0.25, 0.1, 0.25, 1);
            case FAST_OUT_SLOW_IN -> bisect(t, 0.4, 0, 0.2, 1);
        };
    }

    /** The values at the edges of a number of equal cells. */
    public double[] sample(int cells) {
        return IntStream.rangeClosed(0, cells)
                .mapToDouble(i -> at((double) i / cells))
                .toArray();
    }

    private static double inOut(double t, int power) {
        return t < 0.5 ? Math.pow(2 * t, power) / 2 : 1 - Math.pow(2 - 2 * t, power) / 2;
    }

    private static double bisect(double x, double x1, double y1, double x2, double y2) {
        double s = 0;
        for (double step = 0.5; step > 1e-10; step /= 2) {
            if (bernstein(s + step, x1, x2) <= x) {
                s += step;
            }
        }
        return bernstein(s, y1, y2);
    }

    private static double bernstein(double s, double first, double second) {
        double r = 1 - s;
        return 3 * r * r * s * first + 3 * r * s * s * second + s * s * s;
    }
}
