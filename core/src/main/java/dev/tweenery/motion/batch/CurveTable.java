package dev.tweenery.motion.batch;

import dev.tweenery.curve.Cubic;
import dev.tweenery.curve.Curve;
import dev.tweenery.curve.ThreePointCubic;

/**
 * Stands in for a curve that is slow to evaluate, with a cubic for each of 256 cells. A cell whose cubic misses the
 * curve, as beside a vertical tangent, is marked with NaN and answered by the curve itself.
 */
final class CurveTable {
    private static final int CELLS = 256;

    /** A quarter of the promised 1e-6, since the worst point of a cell may lie between the probes. */
    private static final double TOLERANCE = 2.5e-7;

    private static final double[] PROBES = {0.01, 0.13, 0.24, 0.5, 0.76, 0.87, 0.99};

    private final Curve exact;

    /** Four coefficients a cell, lowest power first, and a last cell for exactly 1. */
    private final double[] coefficients = new double[4 * (CELLS + 1)];

    private int fitted;

    /** Creates an empty table, which must be {@linkplain #fill filled} before it is read. */
    CurveTable(Curve exact) {
        this.exact = exact;
        coefficients[4 * CELLS] = exact.transform(1);
    }

    /** Whether a curve is known to be slow and smooth; probing could miss a spike in any other. */
    static boolean suits(Curve curve) {
        return curve instanceof Cubic || curve instanceof ThreePointCubic;
    }

    /** Fits more cells, with about this many evaluations of the curve, and says whether the table is whole. Many batches may want theirs in the same frame, so none spends more on it than on its runs. */
    boolean fill(int evaluations) {
        for (int spent = 0; spent < evaluations && fitted < CELLS; spent += 4 + PROBES.length) {
            fit(fitted++);
        }
        return fitted == CELLS;
    }

    /** Replaces each fraction by the curve's value there. */
    void transform(double[] fractions, int count) {
        for (int i = 0; i < count; i++) {
            fractions[i] = transform(fractions[i]);
        }
    }

    double transform(double t) {
        double scaled = t * CELLS;
        int cell = (int) scaled;
        double value = evaluate(cell, scaled - cell);
        return Double.isNaN(value) ? exact.transform(t) : value;
    }

    private double evaluate(int cell, double u) {
        double[] c = coefficients;
        int at = 4 * cell;
        return c[at] + u * (c[at + 1] + u * (c[at + 2] + u * c[at + 3]));
    }

    /** Passes a cubic through the cell's ends and thirds. */
    private void fit(int cell) {
        double y0 = exactAt(cell, 0);
        double y1 = exactAt(cell, 1.0 / 3);
        double y2 = exactAt(cell, 2.0 / 3);
        double y3 = exactAt(cell, 1);
        int at = 4 * cell;
        coefficients[at] = y0;
        coefficients[at + 1] = (-11 * y0 + 18 * y1 - 9 * y2 + 2 * y3) / 2;
        coefficients[at + 2] = 9 * (2 * y0 - 5 * y1 + 4 * y2 - y3) / 2;
        coefficients[at + 3] = 9 * (-y0 + 3 * y1 - 3 * y2 + y3) / 2;
        for (double probe : PROBES) {
            if (Math.abs(evaluate(cell, probe) - exactAt(cell, probe)) > TOLERANCE) {
                coefficients[at] = Double.NaN;
                return;
            }
        }
    }

    private double exactAt(int cell, double u) {
        return exact.transform((cell + u) / CELLS);
    }
}
