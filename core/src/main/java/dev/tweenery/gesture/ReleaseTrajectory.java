package dev.tweenery.gesture;

import dev.tweenery.motion.trajectory.NumberTrajectory;
import dev.tweenery.motion.trajectory.Timing;

/**
 * A coast, which may be empty, and then a spring, kept within limits. It is one trajectory and not two runs, so that the
 * spring starts at the very moment of impact, whatever the frame rate.
 */
final class ReleaseTrajectory extends NumberTrajectory {
    private final NumberTrajectory coast;
    private final NumberTrajectory spring;
    private final double low;
    private final double high;

    ReleaseTrajectory(NumberTrajectory coast, NumberTrajectory spring, double low, double high) {
        super(coast.start(), spring.end());
        this.coast = coast;
        this.spring = spring;
        this.low = low;
        this.high = high;
    }

    @Override
    public long duration() {
        return coast.duration() + Math.min(spring.duration(), Timing.FOREVER - coast.duration());
    }

    @Override
    public double position(long nanos, boolean back) {
        return Math.max(low, Math.min(high, unlimited(nanos)));
    }

    @Override
    public double velocity(long nanos, boolean back) {
        if (position(nanos, back) != unlimited(nanos)) {
            return 0;
        }
        long sprung = nanos - coast.duration();
        return sprung < 0 ? coast.velocity(nanos, false) : spring.velocity(sprung, false);
    }

    private double unlimited(long nanos) {
        long sprung = nanos - coast.duration();
        return sprung < 0 ? coast.position(nanos, false) : spring.position(sprung, false);
    }
}
