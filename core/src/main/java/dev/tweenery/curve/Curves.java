package dev.tweenery.curve;

import dev.tweenery.geometry.Point;

/**
 * The named curves. The constants are Flutter's: they refuse progress outside 0..1 and map 0 and 1 to themselves.
 */
public final class Curves {
    /** Constant speed. */
    public static final Curve LINEAR = Linear.LINEAR;

    /** Slows evenly to a stop, like a thrown ball on its way up. */
    public static final Curve DECELERATE = Decelerate.DECELERATE;

    /** Covers most of the way at once, then creeps to the end. */
    public static final Curve FAST_LINEAR_TO_SLOW_EASE_IN = new Cubic(0.18, 1, 0.04, 1);

    /** A brief start and a long, slow finish, like a page transition on iOS. */
    public static final Curve FAST_EASE_IN_TO_SLOW_EASE_OUT = new ThreePointCubic(
            new Point(0.056, 0.024),
            new Point(0.108, 0.3085),
            new Point(0.198, 0.541),
            new Point(0.3655, 1),
            new Point(0.5465, 0.989));

    /** Speeds up quickly and ends slowly; CSS {@code ease}. */
    public static final Curve EASE = new Cubic(0.25, 0.1, 0.25, 1);

    /** Starts slowly; CSS {@code ease-in}. */
    public static final Curve EASE_IN = new Cubic(0.42, 0, 1, 1);

    /** Starts slowly and ends at a steady speed. */
    public static final Curve EASE_IN_TO_LINEAR = new Cubic(0.67, 0.03, 0.65, 0.09);

    /** Starts slowly, roughly as a sine wave does. */
    public static final Curve EASE_IN_SINE = new Cubic(0.47, 0, 0.745, 0.715);

    /** Starts slowly, roughly as a parabola does. */
    public static final Curve EASE_IN_QUAD = new Cubic(0.55, 0.085, 0.68, 0.53);

    /** Starts slowly, roughly as a third power does. */
    public static final Curve EASE_IN_CUBIC = new Cubic(0.55, 0.055, 0.675, 0.19);

    /** Starts slowly, roughly as a fourth power does. */
    public static final Curve EASE_IN_QUART = new Cubic(0.895, 0.03, 0.685, 0.22);

    /** Starts slowly, roughly as a fifth power does. */
    public static final Curve EASE_IN_QUINT = new Cubic(0.755, 0.05, 0.855, 0.06);

    /** Starts slowly, roughly as an exponential does. */
    public static final Curve EASE_IN_EXPO = new Cubic(0.95, 0.05, 0.795, 0.035);

    /** Starts slowly, roughly as a circular arc does. */
    public static final Curve EASE_IN_CIRC = new Cubic(0.6, 0.04, 0.98, 0.335);

    /** Pulls back before it starts. */
    public static final Curve EASE_IN_BACK = new Cubic(0.6, -0.28, 0.735, 0.045);

    /** Ends slowly; CSS {@code ease-out}. */
    public static final Curve EASE_OUT = new Cubic(0, 0, 0.58, 1);

    /** Starts at a steady speed and ends slowly. */
    public static final Curve LINEAR_TO_EASE_OUT = new Cubic(0.35, 0.91, 0.33, 0.97);

    /** Ends slowly, roughly as a sine wave does. */
    public static final Curve EASE_OUT_SINE = new Cubic(0.39, 0.575, 0.565, 1);

    /** Ends slowly, roughly as a parabola does. */
    public static final Curve EASE_OUT_QUAD = new Cubic(0.25, 0.46, 0.45, 0.94);

    /** Ends slowly, roughly as a third power does. */
    public static final Curve EASE_OUT_CUBIC = new Cubic(0.215, 0.61, 0.355, 1);

    /** Ends slowly, roughly as a fourth power does. */
    public static final Curve EASE_OUT_QUART = new Cubic(0.165, 0.84, 0.44, 1);

    /** Ends slowly, roughly as a fifth power does. */
    public static final Curve EASE_OUT_QUINT = new Cubic(0.23, 1, 0.32, 1);

    /** Ends slowly, roughly as an exponential does. */
    public static final Curve EASE_OUT_EXPO = new Cubic(0.19, 1, 0.22, 1);

    /** Ends slowly, roughly as a circular arc does. */
    public static final Curve EASE_OUT_CIRC = new Cubic(0.075, 0.82, 0.165, 1);

    /** Overshoots the end and returns. */
    public static final Curve EASE_OUT_BACK = new Cubic(0.175, 0.885, 0.32, 1.275);

    /** Starts and ends slowly; CSS {@code ease-in-out}. */
    public static final Curve EASE_IN_OUT = new Cubic(0.42, 0, 0.58, 1);

    /** Starts and ends slowly, roughly as a sine wave does. */
    public static final Curve EASE_IN_OUT_SINE = new Cubic(0.445, 0.05, 0.55, 0.95);

    /** Starts and ends slowly, roughly as a parabola does. */
    public static final Curve EASE_IN_OUT_QUAD = new Cubic(0.455, 0.03, 0.515, 0.955);

    /** Starts and ends slowly, roughly as a third power does. */
    public static final Curve EASE_IN_OUT_CUBIC = new Cubic(0.645, 0.045, 0.355, 1);

    /** A steep middle and a long finish; Material Design's emphasized easing. */
    public static final Curve EASE_IN_OUT_CUBIC_EMPHASIZED = new ThreePointCubic(
            new Point(0.05, 0),
            new Point(0.133333, 0.06),
            new Point(0.166666, 0.4),
            new Point(0.208333, 0.82),
            new Point(0.25, 1));

    /** Starts and ends slowly, roughly as a fourth power does. */
    public static final Curve EASE_IN_OUT_QUART = new Cubic(0.77, 0, 0.175, 1);

    /** Starts and ends slowly, roughly as a fifth power does. */
    public static final Curve EASE_IN_OUT_QUINT = new Cubic(0.86, 0, 0.07, 1);

    /** Starts and ends slowly, roughly as an exponential does. */
    public static final Curve EASE_IN_OUT_EXPO = new Cubic(1, 0, 0, 1);

    /** Starts and ends slowly, roughly as a circular arc does. */
    public static final Curve EASE_IN_OUT_CIRC = new Cubic(0.785, 0.135, 0.15, 0.86);

    /** Pulls back at the start and overshoots the end. */
    public static final Curve EASE_IN_OUT_BACK = new Cubic(0.68, -0.55, 0.265, 1.55);

    /** Leaves quickly and arrives slowly; Material Design's standard easing. */
    public static final Curve FAST_OUT_SLOW_IN = new Cubic(0.4, 0, 0.2, 1);

    /** Fast at both ends and slow between them. */
    public static final Curve SLOW_MIDDLE = new Cubic(0.15, 0.85, 0.85, 0.15);

    /** Bounces ever higher off the start. */
    public static final Curve BOUNCE_IN = Bounce.IN;

    /** Bounces to rest against the end. */
    public static final Curve BOUNCE_OUT = Bounce.OUT;

    /** Bounces off the start and against the end. */
    public static final Curve BOUNCE_IN_OUT = Bounce.IN_OUT;

    /** Swings ever wider about the start. */
    public static final Curve ELASTIC_IN = new ElasticIn(0.4);

    /** Swings to rest about the end. */
    public static final Curve ELASTIC_OUT = new ElasticOut(0.4);

    /** Swings about the start and then about the end. */
    public static final Curve ELASTIC_IN_OUT = new ElasticInOut(0.4);

    private Curves() {}

    /**
     * Reads a CSS easing: a keyword such as {@code ease-out} or {@code step-end}, {@code cubic-bezier()}, {@code
     * steps()} or {@code linear()}. Arguments are plain numbers; {@code calc()} is not read.
     *
     * @throws IllegalArgumentException with the text and the column, if it is malformed; or if it has more than
     *     100,000 characters
     */
    public static Curve parse(String css) {
        return CssEasing.parse(css);
    }

    /** Progress raised to a power of 1 or more, which starts slowly. Powers 2 and 3 are the cheapest easings. */
    public static Curve powerIn(int exponent) {
        return switch (exponent) {
            case 2 -> Powers.SquareIn.SQUARE_IN;
            case 3 -> Powers.CubeIn.CUBE_IN;
            default -> new Powers.In(exponent);
        };
    }

    /** The mirror image of {@link #powerIn}, which ends slowly. */
    public static Curve powerOut(int exponent) {
        return switch (exponent) {
            case 2 -> Powers.SquareOut.SQUARE_OUT;
            case 3 -> Powers.CubeOut.CUBE_OUT;
            default -> new Powers.Out(exponent);
        };
    }

    /** {@link #powerIn} for the first half and {@link #powerOut} for the second. */
    public static Curve powerInOut(int exponent) {
        return switch (exponent) {
            case 2 -> Powers.SquareInOut.SQUARE_IN_OUT;
            case 3 -> Powers.CubeInOut.CUBE_IN_OUT;
            default -> new Powers.InOut(exponent);
        };
    }
}
