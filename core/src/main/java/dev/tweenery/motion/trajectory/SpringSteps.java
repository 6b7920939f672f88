package dev.tweenery.motion.trajectory;

import dev.tweenery.physics.Spring;
import org.jspecify.annotations.Nullable;

/** Hands equal springs the same step. Sharing only saves time, so a small table that forgets on a clash is enough. */
public final class SpringSteps {
    private final @Nullable SpringStep[] recent = new SpringStep[64];
    private final double[] scratch = new double[4];
    private @Nullable SpringStep last;

    /** Creates an empty table, for one thread. */
    public SpringSteps() {}

    /** A step for the spring. */
    public SpringStep of(Spring spring) {
        if (last != null && last.solves(spring)) {
            return last;
        }
        int index = (spring.hashCode() * 0x9E3779B9) >>> 26;
        SpringStep step = recent[index];
        if (step == null || !step.solves(spring)) {
            step = new SpringStep(spring, scratch);
            recent[index] = step;
        }
        last = step;
        return step;
    }
}
