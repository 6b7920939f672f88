package dev.tweenery.motion.trajectory;

import dev.tweenery.physics.Spring;

/**
 * A pace that follows a spring.
 *
 * @param spring the spring's constants
 */
public record Sprung(Spring spring) implements Pace {
    @Override
    public long nanos() {
        return new SpringStep(spring, new double[4]).settleFromRest();
    }
}
