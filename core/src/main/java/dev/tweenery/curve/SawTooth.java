package dev.tweenery.curve;

import dev.tweenery.check.Require;

/**
 * Rises from 0 to 1 at constant speed, drops back, and rises again.
 *
 * @param count how many times it rises
 */
public record SawTooth(int count) implements Curve {
    /** Refuses a negative count. */
    public SawTooth {
        Require.notNegative("count", count);
    }

    @Override
    public double transform(double t) {
        return Progress.isEnd(t) ? t : t * count - Math.floor(t * count);
    }
}
