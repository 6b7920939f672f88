package dev.tweenery.motion.move;

import dev.tweenery.motion.Property;
import dev.tweenery.motion.course.Recipe;

/**
 * Takes a finished request from a move.
 *
 * @param <R> what the caller gets back
 */
@FunctionalInterface
public interface Starter<R> {
    /**
     * Starts or records a run.
     *
     * @param jumps whether the goal names its own start, which must be shown at once
     */
    R start(Object target, Property<?, ?> property, Recipe recipe, boolean jumps, Goal goal);
}
