package dev.tweenery.curve;

import dev.tweenery.check.Require;

/**
 * {@link ElasticIn} for the first half and {@link ElasticOut} for the second.
 *
 * @param period the length of one swing, as a share of one half
 */
public record ElasticInOut(double period) implements Curve {
    /** Refuses a period that is not positive. */
    public ElasticInOut {
        Require.positive("period", period);
    }

    @Override
    public double transform(double t) {
        if (Progress.isEnd(t)) {
            return t;
        }
        double swing = ElasticOut.swing(Math.abs(2 * t - 1), period) / 2;
        return t < 0.5 ? swing : 1 - swing;
    }

    // Written out for the same reason as Cubic's.
    @Override
    public int hashCode() {
        return Double.hashCode(period);
    }
}
