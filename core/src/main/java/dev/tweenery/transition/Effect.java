package dev.tweenery.transition;

import dev.tweenery.check.CheckReturnValue;
import dev.tweenery.check.Require;
import java.util.Arrays;
import java.util.function.IntToDoubleFunction;

/**
 * How a child looks when it is absent: what it enters from, or leaves to. Effects are immutable, and combine with
 * {@link #and}. A host reads the result from a {@link Look}.
 */
@CheckReturnValue
public final class Effect {
    /** No change: the child is simply there for as long as the motion lasts. */
    public static final Effect NONE = new Effect(1, 1, 1, 1, 1, 0, 0, 0, 0);

    /** Transparent. */
    public static final Effect FADE = new Effect(0, 1, 1, 1, 1, 0, 0, 0, 0);

    /** With no height in its layout, so that its neighbours close up. The content keeps its size and is clipped. */
    public static final Effect COLLAPSE = new Effect(1, 1, 1, 1, 0, 0, 0, 0, 0);

    /** As {@link #COLLAPSE}, but with no width, for a child in a row. */
    public static final Effect COLLAPSE_WIDTH = new Effect(1, 1, 1, 0, 1, 0, 0, 0, 0);

    static final int OPACITY = 0;
    static final int SCALE_X = 1;
    static final int SCALE_Y = 2;
    static final int WIDTH_SHARE = 3;
    static final int HEIGHT_SHARE = 4;
    static final int X = 5;
    static final int Y = 6;
    static final int WIDTHS = 7;
    static final int HEIGHTS = 8;
    static final int PARTS = 9;

    private final double[] parts;

    private Effect(double... parts) {
        this.parts = parts;
    }

    /** Scaled by a factor, about its centre. */
    public static Effect scale(double factor) {
        return scale(Require.notNegative("factor", factor), factor);
    }

    /** Scaled by a factor along each axis, about its centre. */
    public static Effect scale(double x, double y) {
        return new Effect(1, Require.notNegative("x", x), Require.notNegative("y", y), 1, 1, 0, 0, 0, 0);
    }

    /** Moved by a distance, in the host's units and directions. */
    public static Effect slide(double x, double y) {
        return new Effect(1, 1, 1, 1, 1, Require.finite("x", x), Require.finite("y", y), 0, 0);
    }

    /** Moved by shares of its own size: {@code slideBySize(1, 0)} is one width to the right. */
    public static Effect slideBySize(double widths, double heights) {
        return new Effect(1, 1, 1, 1, 1, 0, 0, Require.finite("widths", widths), Require.finite("heights", heights));
    }

    /** Both effects at once. Opacities, scales and collapses multiply, and slides add up. */
    public Effect and(Effect other) {
        return of(i -> i < X ? parts[i] * other.parts[i] : parts[i] + other.parts[i]);
    }

    static Effect of(IntToDoubleFunction part) {
        double[] parts = new double[PARTS];
        Arrays.setAll(parts, i -> Require.finite("the combined effect", part.applyAsDouble(i)));
        return new Effect(parts);
    }

    double part(int index) {
        return parts[index];
    }
}
