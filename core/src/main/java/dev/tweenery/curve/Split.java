package dev.tweenery.curve;

import dev.tweenery.check.Require;
import java.util.Objects;

/**
 * One curve up to the point (split, split) and another from there on, as when a drag is let go part of the way.
 *
 * @param split where the curves meet, from 0 to 1
 * @param beginCurve the curve before that
 * @param endCurve the curve after that
 */
public record Split(double split, Curve beginCurve, Curve endCurve) implements Curve {
    /** Refuses a split outside 0..1. */
    public Split {
        Require.between("split", split, 0, 1);
        Objects.requireNonNull(beginCurve, "beginCurve");
        Objects.requireNonNull(endCurve, "endCurve");
    }

    /** Linear up to the split, and {@link Curves#EASE_OUT_CUBIC} after it. */
    public Split(double split) {
        this(split, Curves.LINEAR, Curves.EASE_OUT_CUBIC);
    }

    @Override
    public double transform(double t) {
        if (Progress.isEnd(t) || t == split) {
            return t;
        }
        return t < split
                ? split * beginCurve.transform(t / split)
                : split + (1 - split) * endCurve.transform((t - split) / (1 - split));
    }
}
