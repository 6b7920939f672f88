package dev.tweenery.graph.node;

import dev.tweenery.check.Require;
import dev.tweenery.graph.Extrapolation;
import dev.tweenery.graph.InputRange;
import dev.tweenery.graph.plan.Line;

/** The one interpolation, which numbers, colour channels and the numbers in a text all go through. */
final class Segments {
    private Segments() {}

    static void requireOutputs(InputRange range, int count) {
        if (count != range.size()) {
            throw Require.refusal("the number of outputs", "that of the input stops (" + range.size() + ")", count);
        }
    }

    /** The first segment whose upper stop is at least the input, or else the last. */
    static int find(InputRange range, double input) {
        int low = 0;
        int high = range.size() - 2;
        while (low < high) {
            int middle = (low + high) >>> 1;
            if (range.stop(middle + 1) >= input) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return low;
    }

    /** Whether the input is outside the range, on a side that gives it back unchanged. */
    static boolean passesThrough(InputRange range, double input) {
        return (range.left() == Extrapolation.IDENTITY && input < range.stop(0))
                || (range.right() == Extrapolation.IDENTITY && input > range.stop(range.size() - 1));
    }

    /** How far through a segment the input is, eased. A segment with an infinite end counts in whole units. */
    static double share(InputRange range, int segment, double input) {
        double low = range.stop(segment);
        double high = range.stop(segment + 1);
        if (low == high) {
            return input <= low ? 0 : 1;
        }
        double x = input;
        if (x < low && range.left() == Extrapolation.CLAMP) {
            x = low;
        } else if (x > high && range.right() == Extrapolation.CLAMP) {
            x = high;
        }
        double share;
        if (low == Double.NEGATIVE_INFINITY) {
            share = -x;
        } else if (high == Double.POSITIVE_INFINITY) {
            share = x - low;
        } else {
            share = (x - low) / (high - low);
        }
        return share >= 0 && share <= 1 ? range.easing().transform(share) : share;
    }

    /** The output at a share of the way between two. */
    static double mix(double from, double to, double share) {
        if (from == to) {
            return from;
        }
        if (from == Double.NEGATIVE_INFINITY) {
            return -share;
        }
        return to == Double.POSITIVE_INFINITY ? from + share : Line.mix(from, to, share);
    }
}
