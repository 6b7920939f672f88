package dev.tweenery.curve;

import dev.tweenery.check.Require;
import dev.tweenery.interpolation.Mix;
import dev.tweenery.interpolation.Stops;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Straight lines through a list of points, as in CSS {@code linear()} or a table of frames. It is exact at every point,
 * and carries on along the first and last line outside them. Curves made from the same numbers are equal.
 */
public final class PiecewiseLinear implements Curve {
    /** A narrower segment is a jump, since its slope could overflow where an end segment is extended. */
    private static final double NARROWEST = 1e-100;

    /** Null when the points are evenly spaced. */
    private final double @Nullable [] positions;

    private final double[] values;
    /**
     * The rise from each point to the next, which makes an even table much faster than mixing does. The last repeats the
     * one before it, so the end needs no special case.
     */
    private final double[] rises;

    private final int hash;

    private PiecewiseLinear(double @Nullable [] positions, double[] values) {
        Require.positive("the number of values", values.length);
        this.positions = positions;
        this.values = values;
        int last = values.length - 1;
        rises = new double[values.length];
        for (int i = 0; i <= last; i++) {
            if (!Double.isFinite(values[i])) {
                throw Require.refusal("values[" + i + "]", "finite", values[i]);
            }
            if (i > 0) {
                rises[i - 1] = values[i] - values[i - 1];
                rises[i] = rises[i - 1];
            }
        }
        hash = 31 * Arrays.hashCode(positions) + Arrays.hashCode(values);
    }

    /** A curve through values that are evenly spaced from time 0 to time 1. A lookup takes constant time. */
    public static PiecewiseLinear evenly(double... values) {
        return new PiecewiseLinear(null, values.clone());
    }

    /**
     * A curve through a value at each position. Positions must not fall; where two are equal the curve jumps, and the
     * later value holds at that position.
     */
    public static PiecewiseLinear of(double[] positions, double[] values) {
        if (positions.length != values.length) {
            throw Require.refusal(
                    "the number of positions", "that of the values (" + values.length + ")", positions.length);
        }
        double[] copy = positions.clone();
        for (int i = 0; i < copy.length; i++) {
            Require.finite("positions[" + i + "]", copy[i]);
            if (i > 0 && copy[i] < copy[i - 1]) {
                throw Require.refusal(
                        "positions[" + i + "]", "at least the one before (" + Require.text(copy[i - 1]) + ")", copy[i]);
            }
        }
        return new PiecewiseLinear(copy.length == 1 ? null : copy, values.clone());
    }

    @Override
    public double transform(double t) {
        if (positions != null) {
            return search(positions, t);
        }
        int last = values.length - 1;
        double place = t * last;
        int index = Math.max(0, Math.min((int) place, last));
        return values[index] + rises[index] * (place - index);
    }

    private double search(double[] positions, double t) {
        int segment = Stops.segmentAt(positions, t);
        int next = segment + 1;
        if (positions[next] - positions[segment] < NARROWEST) {
            return values[t < positions[next] ? segment : next];
        }
        return Mix.of(values[segment], values[next], Stops.shareOf(positions, segment, t));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof PiecewiseLinear that
                && hash == that.hash
                && Arrays.equals(values, that.values)
                && Arrays.equals(positions, that.positions);
    }

    @Override
    public int hashCode() {
        return hash;
    }

    @Override
    public String toString() {
        return "PiecewiseLinear[" + values.length + " points]";
    }
}
