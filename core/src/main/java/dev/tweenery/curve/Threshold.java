package dev.tweenery.curve;

import dev.tweenery.check.Require;

/**
 * Jumps from 0 to 1.
 *
 * @param threshold the first time at which the value is 1
 */
public record Threshold(double threshold) implements Curve {
    /** Refuses a threshold outside 0..1. */
    public Threshold {
        Require.between("threshold", threshold, 0, 1);
    }

    @Override
    public double transform(double t) {
        if (Progress.isEnd(t)) {
            return t;
        }
        return t < threshold ? 0 : 1;
    }
}
