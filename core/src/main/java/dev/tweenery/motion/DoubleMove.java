package dev.tweenery.motion;

import dev.tweenery.check.CheckReturnValue;
import dev.tweenery.geometry.MotionPath;
import dev.tweenery.motion.move.NumberMove;
import dev.tweenery.physics.Simulation;
import dev.tweenery.physics.Spring;

/**
 * Says where a numeric property should go. Nothing happens until a method that returns {@code R} is called.
 *
 * @param <R> what that gives: a {@link Playback} from an animator, or a step for a timeline
 */
public abstract sealed class DoubleMove<R> permits DoubleStep {
    /** Creates a move. */
    protected DoubleMove() {}

    /** Starts from this value, which is shown at once, instead of from the current one. */
    @CheckReturnValue
    public abstract DoubleMove<R> from(double start);

    /** Starts with this velocity, per second, instead of the current one. A timed motion ignores it. */
    @CheckReturnValue
    public abstract DoubleMove<R> withVelocity(double velocity);

    /** Moves to a value. */
    public abstract R to(double target, Motion motion);

    /** Moves to a value on {@link Spring#SMOOTH}, which does not overshoot from rest. */
    public R to(double target) {
        return to(target, Motion.spring(Spring.SMOOTH));
    }

    /** Jumps to a value, and moves from there to where the property is, or was going to rest. */
    public abstract R from(double start, Motion motion);

    /** Moves by an amount, counted from where the property is going to rest, so that quick repeats add up. */
    public abstract R by(double amount, Motion motion);

    /** Jumps to a value, ending any run. */
    public abstract R snapTo(double target);

    /** Turns to an angle by the shortest way. {@link #to(double, Motion)} would take 0 to 720 through two full turns. */
    public abstract R turnTo(double angle, AngleUnit unit, Motion motion);

    /** Passes through keyframes as the motion goes from 0 to 1. */
    public abstract R through(Keyframes<Double> keyframes, Motion motion);

    /** Turns to face along a path; the companion of {@link Move#along}, given the same motion. */
    public abstract R facing(MotionPath path, AngleUnit unit, Motion motion);

    /** Coasts to rest from the current velocity, or from the one given to {@link #withVelocity(double)}. */
    public abstract R decay(Decay decay);

    /** Follows any simulation, from its own first position until it is first done. */
    public abstract R simulate(Simulation simulation);

    // Kotlin does not widen an Int or a Float to a Double. Java does, and so never boxes to call these.

    /** As {@link #from(double)}, for any kind of number. */
    @CheckReturnValue
    public DoubleMove<R> from(Number start) {
        return from(start.doubleValue());
    }

    /** As {@link #withVelocity(double)}, for any kind of number. */
    @CheckReturnValue
    public DoubleMove<R> withVelocity(Number velocity) {
        return withVelocity(velocity.doubleValue());
    }

    /** As {@link #to(double, Motion)}, for any kind of number. */
    public R to(Number target, Motion motion) {
        return to(target.doubleValue(), motion);
    }

    /** As {@link #to(double)}, for any kind of number. */
    public R to(Number target) {
        return to(target.doubleValue());
    }

    /** As {@link #from(double, Motion)}, for any kind of number. */
    public R from(Number start, Motion motion) {
        return from(start.doubleValue(), motion);
    }

    /** As {@link #by(double, Motion)}, for any kind of number. */
    public R by(Number amount, Motion motion) {
        return by(amount.doubleValue(), motion);
    }

    /** As {@link #snapTo(double)}, for any kind of number. */
    public R snapTo(Number target) {
        return snapTo(target.doubleValue());
    }

    /** As {@link #turnTo(double, AngleUnit, Motion)}, for any kind of number. */
    public R turnTo(Number angle, AngleUnit unit, Motion motion) {
        return turnTo(angle.doubleValue(), unit, motion);
    }

    /** What the move is made of. */
    protected abstract NumberMove<R> parts();

    /** What any move is made of, for the one subclass to hand on. */
    protected static <R> NumberMove<R> partsOf(DoubleMove<R> move) {
        return move.parts();
    }
}
