package dev.tweenery.motion;

import dev.tweenery.geometry.MotionPath;
import dev.tweenery.motion.move.NumberMove;
import dev.tweenery.physics.Simulation;

/**
 * Says where a numeric property should go. Nothing happens until a method that returns {@code R} is called.
 *
 * @param <R> what that gives: a {@link Playback} from an animator, or a step for a timeline
 */
public abstract sealed class DoubleMove<R> permits NumberMove {
    /** Creates a move. */
    protected DoubleMove() {}

    /** Starts from this value, which is shown at once, instead of from the current one. */
    public abstract DoubleMove<R> from(double start);

    /** Starts with this velocity, per second, instead of the current one. A timed motion ignores it. */
    public abstract DoubleMove<R> withVelocity(double velocity);

    /** Moves to a value. */
    public abstract R to(double target, Motion motion);

    /** Jumps to a value, and moves from there to where the property is, or was going to rest. */
    public abstract R from(double start, Motion motion);

    /** Moves by an amount, counted from where the property is going to rest, so that quick repeats add up. */
    public abstract R by(double amount, Motion motion);

    /** Jumps to a value, ending any run. */
    public abstract R snapTo(double target);

    /** Turns to an angle by the shortest way. {@link #to} would take 0 to 720 through two full turns. */
    public abstract R turnTo(double angle, AngleUnit unit, Motion motion);

    /** Passes through keyframes as the motion goes from 0 to 1. */
    public abstract R through(Keyframes<Double> keyframes, Motion motion);

    /** Turns to face along a path; the companion of {@link Move#along}, given the same motion. */
    public abstract R facing(MotionPath path, AngleUnit unit, Motion motion);

    /** Coasts to rest from the current velocity, or from the one given to {@link #withVelocity}. */
    public abstract R decay(Decay decay);

    /** Follows any simulation, from its own first position until it is first done. */
    public abstract R simulate(Simulation simulation);

    /** What the move is made of. */
    protected abstract NumberMove<R> parts();

    /** What any move is made of, for the one subclass to hand on. */
    protected static <R> NumberMove<R> partsOf(DoubleMove<R> move) {
        return move.parts();
    }
}
