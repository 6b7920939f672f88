package dev.tweenery.motion.trajectory;

import dev.tweenery.check.Require;
import dev.tweenery.motion.Decay;
import dev.tweenery.physics.FrictionSimulation;

/** A number that coasts under friction for a time. */
public final class DecayTrajectory extends NumberTrajectory {
    /** A decay ends where it is when this share of its speed is left, so the end needs no jump. */
    private static final double REST_SHARE = 1e-3;

    private final double rate;
    private final double startVelocity;
    private final long duration;

    /** Creates a trajectory that slows at a {@linkplain FrictionSimulation#rateOf rate}, and stops after some seconds. */
    public DecayTrajectory(double start, double velocity, double rate, double seconds) {
        this(start, velocity, rate, seconds, start + FrictionSimulation.distanceAfter(rate, velocity, seconds));
    }

    private DecayTrajectory(double start, double velocity, double rate, double seconds, double end) {
        super(start, Require.finite("the resting point", end));
        this.rate = rate;
        this.startVelocity = velocity;
        this.duration = (long) Math.ceil(seconds * 1e9);
    }

    /** The trajectory that ends when it has all but stopped, or meets a bound. */
    public static DecayTrajectory of(Decay decay, double start, double velocity) {
        double rate = FrictionSimulation.rateOf(decay.drag());
        DecayTrajectory free = new DecayTrajectory(start, velocity, rate, velocity == 0 ? 0 : longest(decay));
        // A value that is already past a bound stays where it is rather than jump back.
        double end = Math.max(Math.min(start, decay.min()), Math.min(Math.max(start, decay.max()), free.end()));
        if (end == free.end()) {
            return free;
        }
        double seconds = new FrictionSimulation(decay.drag(), start, velocity).timeAtX(end);
        return new DecayTrajectory(start, velocity, rate, Math.min(seconds, longest(decay)), end);
    }

    /** The seconds that a decay takes if it meets no bound, at any speed. */
    public static double longest(Decay decay) {
        return Math.log(REST_SHARE) / Math.log(decay.drag());
    }

    @Override
    public long duration() {
        return duration;
    }

    @Override
    public double position(long nanos, boolean back) {
        return start() + FrictionSimulation.distanceAfter(rate, startVelocity, (double) nanos / 1e9);
    }

    @Override
    public double velocity(long nanos, boolean back) {
        return FrictionSimulation.velocityAfter(rate, startVelocity, (double) nanos / 1e9);
    }
}
