package dev.tweenery.curve;

import dev.tweenery.check.Require;
import java.util.Objects;

/**
 * Plays a curve in part of the time: 0 before it and 1 after. An empty interval is a step.
 *
 * @param begin when the curve starts, from 0 to 1
 * @param end when the curve ends, from {@code begin} to 1
 * @param curve what is played in between
 */
public record Interval(double begin, double end, Curve curve) implements Curve {
    /** Refuses ends that are outside 0..1 or out of order. */
    public Interval {
        Require.ordered("begin", Require.between("begin", begin, 0, 1), "end", Require.between("end", end, 0, 1));
        Objects.requireNonNull(curve, "curve");
    }

    /** An interval that is crossed at constant speed. */
    public Interval(double begin, double end) {
        this(begin, end, Curves.LINEAR);
    }

    @Override
    public double transform(double t) {
        if (Progress.isEnd(t)) {
            return t;
        }
        if (t >= end) {
            return 1;
        }
        return t <= begin ? 0 : curve.transform((t - begin) / (end - begin));
    }
}
