package dev.tweenery.motion;

import dev.tweenery.check.CheckReturnValue;
import dev.tweenery.geometry.MotionPath;
import dev.tweenery.motion.move.NumberMove;
import dev.tweenery.physics.Simulation;

/**
 * A {@link DoubleMove} as a step of a timeline. It adds nothing, except that dropping any result is flagged, since a step
 * does nothing until its timeline is played.
 *
 * @param <R> the timeline that a step gives
 */
@CheckReturnValue
public abstract sealed class DoubleStep<R> extends DoubleMove<R> permits NumberMove {
    /** Creates a step. */
    protected DoubleStep() {}

    @Override
    public abstract DoubleStep<R> from(double start);

    @Override
    public abstract DoubleStep<R> withVelocity(double velocity);

    @Override
    public abstract R to(double target, Motion motion);

    @Override
    public R to(double target) {
        return super.to(target);
    }

    @Override
    public abstract R from(double start, Motion motion);

    @Override
    public abstract R by(double amount, Motion motion);

    @Override
    public abstract R snapTo(double target);

    @Override
    public abstract R turnTo(double angle, AngleUnit unit, Motion motion);

    @Override
    public abstract R through(Keyframes<Double> keyframes, Motion motion);

    @Override
    public abstract R facing(MotionPath path, AngleUnit unit, Motion motion);

    @Override
    public abstract R decay(Decay decay);

    @Override
    public abstract R simulate(Simulation simulation);

    @Override
    public DoubleStep<R> from(Number start) {
        return from(start.doubleValue());
    }

    @Override
    public DoubleStep<R> withVelocity(Number velocity) {
        return withVelocity(velocity.doubleValue());
    }

    @Override
    public R to(Number target, Motion motion) {
        return super.to(target, motion);
    }

    @Override
    public R to(Number target) {
        return super.to(target);
    }

    @Override
    public R from(Number start, Motion motion) {
        return super.from(start, motion);
    }

    @Override
    public R by(Number amount, Motion motion) {
        return super.by(amount, motion);
    }

    @Override
    public R snapTo(Number target) {
        return super.snapTo(target);
    }

    @Override
    public R turnTo(Number angle, AngleUnit unit, Motion motion) {
        return super.turnTo(angle, unit, motion);
    }
}
