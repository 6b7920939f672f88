package dev.tweenery.curve;

import dev.tweenery.check.Require;

/**
 * Swings ever wider about the start, then shoots to the end.
 *
 * @param period the length of one swing, as a share of the whole time
 */
public record ElasticIn(double period) implements Curve {
    /** Refuses a period that is not positive. */
    public ElasticIn {
        Require.positive("period", period);
    }

    @Override
    public double transform(double t) {
        return Progress.isEnd(t) ? t : ElasticOut.swing(1 - t, period);
    }

    // Written out for the same reason as Cubic's.
    @Override
    public int hashCode() {
        return Double.hashCode(period);
    }
}
