package dev.tweenery.graph.node;

import dev.tweenery.check.Require;
import dev.tweenery.curve.Curve;
import dev.tweenery.graph.Extrapolation;
import dev.tweenery.graph.InputRange;
import dev.tweenery.interpolation.Mix;
import dev.tweenery.interpolation.Stops;
import java.util.Arrays;

/** The one interpolation, which numbers, colour channels and the numbers in a text all go through. */
final class Segments {
    private final double[] stops;
    private final Extrapolation left;
    private final Extrapolation right;
    private final Curve easing;

    Segments(InputRange range, int outputs) {
        if (outputs != range.size()) {
            throw Require.refusal("the number of outputs", "that of the input stops (" + range.size() + ")", outputs);
        }
        stops = new double[outputs];
        Arrays.setAll(stops, range::stop);
        left = range.left();
        right = range.right();
        easing = range.easing();
    }

    /** The input's segment. As in React Native, a stop belongs to the earlier one. */
    int find(double input) {
        return Stops.segmentAt(stops, Math.nextDown(input));
    }

    /** Whether the input is outside the range, on a side that gives it back unchanged. */
    boolean passesThrough(double input) {
        return (left == Extrapolation.IDENTITY && input < stops[0])
                || (right == Extrapolation.IDENTITY && input > stops[stops.length - 1]);
    }

    /** How far through a segment the input is, eased. A segment with an infinite end counts in whole units. */
    double share(int segment, double input) {
        double low = stops[segment];
        double high = stops[segment + 1];
        if (low == high) {
            return input <= low ? 0 : 1;
        }
        double x = input;
        if (x < low && left == Extrapolation.CLAMP) {
            x = low;
        } else if (x > high && right == Extrapolation.CLAMP) {
            x = high;
        }
        double share;
        if (low == Double.NEGATIVE_INFINITY) {
            share = -x;
        } else if (high == Double.POSITIVE_INFINITY) {
            share = x - low;
        } else {
            share = Stops.shareOf(stops, segment, x);
        }
        return share >= 0 && share <= 1 ? easing.transform(share) : share;
    }

    /** The output at a share of the way between two. */
    static double mix(double from, double to, double share) {
        if (from == to) {
            return from;
        }
        if (from == Double.NEGATIVE_INFINITY) {
            return -share;
        }
        return to == Double.POSITIVE_INFINITY ? from + share : Mix.of(from, to, share);
    }
}
