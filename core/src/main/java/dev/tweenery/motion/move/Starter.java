package dev.tweenery.motion.move;

import dev.tweenery.motion.DoubleProperty;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Property;
import dev.tweenery.motion.trajectory.MotionSpec;
import dev.tweenery.motion.trajectory.Origin;

/**
 * Takes a finished request from a move.
 *
 * @param <R> what the caller gets back
 */
public interface Starter<R> {
    /**
     * Starts or records a run.
     *
     * @param jumps whether the goal names its own start, which must be shown at once
     */
    R start(Object target, Property<?, ?> property, MotionSpec spec, boolean jumps, Goal goal);

    /** The form in which it plays a motion. */
    default MotionSpec specOf(Motion motion) {
        return MotionSpec.of(motion);
    }

    /** The position, velocity and resting value of a property, in an origin that is good until the next call. */
    @SuppressWarnings("unchecked") // The typed API pairs each property with a target of its type.
    default Origin originOf(Object target, Property<?, ?> property) {
        Origin origin = new Origin();
        origin.readFrom(target, (Property<Object, ?>) property);
        return origin;
    }

    /**
     * The commonest request, from a number's present value to a target. It has a method of its own so that a starter which
     * needs no goal object can do without one.
     */
    default R startTo(Object target, DoubleProperty<?> property, MotionSpec spec, double velocity, double end) {
        return start(
                target, property, spec, false, origin -> origin.trajectoryTo(property, spec.pace(), velocity, end));
    }
}
