package dev.tweenery.motion;

import dev.tweenery.check.CheckReturnValue;
import dev.tweenery.check.Require;
import dev.tweenery.motion.trajectory.DecayTrajectory;
import dev.tweenery.physics.FrictionSimulation;

/**
 * Coasting to rest under friction, with no target: what follows a fling. It stops dead at a bound.
 *
 * @param drag the share of the velocity that is left after a second
 * @param min the lowest value to coast to
 * @param max the highest value to coast to
 */
public record Decay(double drag, double min, double max) {
    /** The long glide of a scrolling list. */
    public static final Decay NORMAL = of(0.135);

    /** The short slide of a thrown card. */
    public static final Decay FAST = of(0.0001);

    /** Refuses a drag outside 0 to 1, and bounds that are out of order. */
    public Decay {
        FrictionSimulation.rateOf(drag);
        Require.ordered("min", min, "max", max);
    }

    /** A decay with no bounds. */
    @CheckReturnValue
    public static Decay of(double drag) {
        return new Decay(drag, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY);
    }

    /** This decay, with bounds. */
    @CheckReturnValue
    public Decay within(double min, double max) {
        return new Decay(drag, min, max);
    }

    /** Where a value would come to rest, given its velocity per second. */
    public double restingPoint(double position, double velocity) {
        return DecayTrajectory.of(this, Require.finite("position", position), Require.finite("velocity", velocity))
                .end();
    }
}
