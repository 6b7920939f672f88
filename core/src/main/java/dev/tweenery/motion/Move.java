package dev.tweenery.motion;

import dev.tweenery.check.CheckReturnValue;
import dev.tweenery.geometry.MotionPath;
import dev.tweenery.physics.Spring;

/**
 * Says where a property of several components should go. Nothing happens until a method that returns {@code R} is
 * called.
 *
 * @param <V> the type of value
 * @param <R> what that gives: a {@link Playback} from an animator, or a step for a timeline
 */
public sealed interface Move<V, R> permits Step {
    /** Starts from this value, which is shown at once, instead of from the current one. */
    @CheckReturnValue
    Move<V, R> from(V start);

    /** Starts with these velocities, per second and one for each component. A timed motion ignores them. */
    @CheckReturnValue
    Move<V, R> withVelocity(double... velocity);

    /** Moves to a value. */
    R to(V target, Motion motion);

    /** Moves to a value on {@link Spring#SMOOTH}, which does not overshoot from rest. */
    default R to(V target) {
        return to(target, Motion.spring(Spring.SMOOTH));
    }

    /** Jumps to a value, and moves from there to where the property is, or was going to rest. */
    R from(V start, Motion motion);

    /** Moves by an amount, counted from where the property is going to rest, so that quick repeats add up. */
    R by(V amount, Motion motion);

    /** Jumps to a value, ending any run. */
    R snapTo(V target);

    /** Passes through keyframes as the motion goes from 0 to 1. */
    R through(Keyframes<V> keyframes, Motion motion);

    /** Follows a path, at constant speed if the motion is linear. The property must have two components. */
    R along(MotionPath path, Motion motion);
}
