package dev.tweenery.graph;

import dev.tweenery.check.Require;
import dev.tweenery.curve.Curve;
import dev.tweenery.curve.Curves;

/**
 * The input side of an interpolation: its stops, what happens outside them, and a curve for each segment between them.
 */
public final class InputRange {
    /** From 0 to 1, extending beyond. */
    public static final InputRange UNIT = of(0, 1);

    private final double[] stops;
    private final Extrapolation left;
    private final Extrapolation right;
    private final Curve easing;

    private InputRange(double[] stops, Extrapolation left, Extrapolation right, Curve easing) {
        this.stops = stops;
        this.left = left;
        this.right = right;
        this.easing = easing;
    }

    /**
     * A range of two or more stops that never fall, extending beyond them. Where two are equal the output jumps. The
     * outer ones may be infinite.
     */
    public static InputRange of(double... stops) {
        if (stops.length < 2) {
            throw Require.refusal("the number of stops", "at least 2", stops.length);
        }
        for (int i = 1; i < stops.length; i++) {
            if (!(stops[i - 1] <= stops[i])) {
                Require.ordered("stop " + (i - 1), stops[i - 1], "stop " + i, stops[i]);
            }
            if (Double.isInfinite(stops[i - 1]) && Double.isInfinite(stops[i])) {
                throw new IllegalArgumentException(
                        "a segment needs one finite end, but had " + stops[i - 1] + " and " + stops[i]);
            }
        }
        return new InputRange(stops.clone(), Extrapolation.EXTEND, Extrapolation.EXTEND, Curves.LINEAR);
    }

    /** This range, holding the outermost outputs on both sides. */
    public InputRange clamped() {
        return outside(Extrapolation.CLAMP, Extrapolation.CLAMP);
    }

    /** This range, with a rule for each side. */
    public InputRange outside(Extrapolation left, Extrapolation right) {
        return new InputRange(stops, left, right, easing);
    }

    /** This range, with a curve applied within each segment. */
    public InputRange eased(Curve curve) {
        return new InputRange(stops, left, right, curve);
    }

    /** How many stops there are. */
    public int size() {
        return stops.length;
    }

    /** One stop. */
    public double stop(int index) {
        return stops[index];
    }

    /** The rule below the first stop. */
    public Extrapolation left() {
        return left;
    }

    /** The rule above the last stop. */
    public Extrapolation right() {
        return right;
    }

    /** The curve within each segment. */
    public Curve easing() {
        return easing;
    }
}
