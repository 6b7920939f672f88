package dev.tweenery.nativedriver.protocol;

import dev.tweenery.check.Require;
import dev.tweenery.motion.trajectory.MovingSpringTrajectory;
import dev.tweenery.motion.trajectory.SpringStep;

/** The engine's spring with React Native's rule of rest: a frame finds it near and slow, or past its target if clamped. */
final class ThresholdSpring extends MovingSpringTrajectory {
    /** The lane's energy is stepped, and so differs from the closed form by rounding. */
    private static final double MARGIN = 1.001;

    private final DriverConfig.Sprung config;

    private ThresholdSpring(
            DriverConfig.Sprung config, SpringStep step, double from, double to, double velocity, double energy) {
        super(step, from, to, velocity, energy);
        this.config = config;
    }

    /** The lane asks {@link #isOver} only below the rest energy, so that must cover every state the rule accepts. */
    static ThresholdSpring of(DriverConfig.Sprung config, SpringStep step, double from, double to, double velocity) {
        Require.finite("the spring's energy", step.energy(from - to, velocity));
        double energy = config.clamped()
                ? Double.POSITIVE_INFINITY
                : MARGIN * step.energy(config.restDistance(), config.restSpeed());
        return new ThresholdSpring(config, step, from, to, velocity, energy);
    }

    @Override
    public boolean isOver(long nanos) {
        double displacement = displacement(nanos, false);
        if (config.clamped() && displacement * Math.signum(end() - start()) > 0) {
            return true;
        }
        return Math.abs(displacement) <= config.restDistance()
                && Math.abs(velocity(nanos, false)) <= config.restSpeed();
    }
}
