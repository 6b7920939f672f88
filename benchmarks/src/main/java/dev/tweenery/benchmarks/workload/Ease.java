package dev.tweenery.benchmarks.workload;

import java.util.List;
import java.util.stream.IntStream;

/** A curve, by its definition. Only a Bézier has control points. */
public record Ease(Shape shape, double x1, double y1, double x2, double y2) {
    /** CSS's {@code ease}. */
    public static final Ease CSS_EASE = new Ease(Shape.BEZIER, 0.25, 0.1, 0.25, 1);

    static final Ease QUAD_IN_OUT = of(Shape.QUAD_IN_OUT);

    static final List<Ease> SYMMETRICAL = List.of(of(Shape.LINEAR), QUAD_IN_OUT, of(Shape.CUBIC_IN_OUT));

    static final List<Ease> EIGHT = List.of(
            of(Shape.LINEAR),
            of(Shape.QUAD_IN),
            of(Shape.QUAD_OUT),
            QUAD_IN_OUT,
            of(Shape.CUBIC_OUT),
            of(Shape.CUBIC_IN_OUT),
            CSS_EASE,
            new Ease(Shape.BEZIER, 0.4, 0, 0.2, 1));

    /** The formulas. */
    public enum Shape {
        LINEAR,
        QUAD_IN,
        QUAD_OUT,
        QUAD_IN_OUT,
        CUBIC_OUT,
        CUBIC_IN_OUT,
        BEZIER
    }

    /** The exact value, worked out slowly. */
    public double at(double t) {
        return switch (shape) {
            case LINEAR -> t;
            case QUAD_IN -> Math.pow(t, 2);
            case QUAD_OUT -> 1 - Math.pow(1 - t, 2);
            case QUAD_IN_OUT -> inOut(t, 2);
            case CUBIC_OUT -> 1 - Math.pow(1 - t, 3);
            case CUBIC_IN_OUT -> inOut(t, 3);
            case BEZIER -> bisect(t);
        };
    }

    /** The values at the edges of a number of equal cells. */
    public double[] sample(int cells) {
        return IntStream.rangeClosed(0, cells)
                .mapToDouble(i -> at((double) i / cells))
                .toArray();
    }

    private static Ease of(Shape shape) {
        return new Ease(shape, 0, 0, 0, 0);
    }

    private static double inOut(double t, int power) {
        return t < 0.5 ? Math.pow(2 * t, power) / 2 : 1 - Math.pow(2 - 2 * t, power) / 2;
    }

    private double bisect(double x) {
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
