package dev.tweenery.motion;

import dev.tweenery.geometry.MotionPath;
import dev.tweenery.motion.move.NumberMove;

/**
 * Says where a numeric property should go. Nothing happens until a method that returns {@code R} is called.
 *
 * @param <R> what that gives: a {@link Playback} from an animator, or a step for a timeline
 */
public sealed interface DoubleMove<R> permits NumberMove {
    /** Starts from this value, which is shown at once, instead of from the current one. */
    DoubleMove<R> from(double start);

    /** Starts with this velocity, per second, instead of the current one. A timed motion ignores it. */
    DoubleMove<R> withVelocity(double velocity);

    /** Moves to a value. */
    R to(double target, Motion motion);

    /** Jumps to a value, and moves from there to where the property is, or was already heading. */
    R from(double start, Motion motion);

    /** Moves by an amount, counted from where the property is already heading, so that quick repeats add up. */
    R by(double amount, Motion motion);

    /** Jumps to a value, ending any run. */
    R snapTo(double target);

    /** Turns to an angle by the shortest way. {@link #to} would take 0 to 720 through two full turns. */
    R turnTo(double angle, AngleUnit unit, Motion motion);

    /** Passes through keyframes as the motion goes from 0 to 1. */
    R through(Keyframes<Double> keyframes, Motion motion);

    /** Turns to face along a path; the companion of {@link Move#along}, given the same motion. */
    R facing(MotionPath path, AngleUnit unit, Motion motion);

    /** Coasts to rest from the current velocity, or from the one given to {@link #withVelocity}. */
    R decay(Decay decay);
}
