package dev.tweenery.curve;

import dev.tweenery.check.Require;

/**
 * Shoots past the end and swings to rest about it.
 *
 * @param period the length of one swing, as a share of the whole time
 */
public record ElasticOut(double period) implements Curve {
    private static final double DECAY = 10 * Math.log(2);

    /** Refuses a period that is not positive. */
    public ElasticOut {
        Require.positive("period", period);
    }

    @Override
    public double transform(double t) {
        return Progress.isEnd(t) ? t : 1 - swing(t, period);
    }

    // Written out for the same reason as Cubic's.
    @Override
    public int hashCode() {
        return Double.hashCode(period);
    }

    /** A cosine whose height halves ten times between 0 and 1. */
    static double swing(double t, double period) {
        return Math.exp(-DECAY * t) * Math.cos(2 * Math.PI * t / period);
    }
}
