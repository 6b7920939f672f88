package dev.tweenery.motion.move;

import dev.tweenery.motion.DoubleProperty;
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

    /**
     * The commonest request, from a number's present value to a target. It has a method of its own so that a starter which
     * needs no goal object can do without one.
     */
    default R startTo(Object target, DoubleProperty<?> property, Recipe recipe, double velocity, double end) {
        return start(
                target, property, recipe, false, origin -> origin.courseTo(property, recipe.pace(), velocity, end));
    }
}
