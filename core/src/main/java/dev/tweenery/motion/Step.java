package dev.tweenery.motion;

import dev.tweenery.check.CheckReturnValue;
import dev.tweenery.geometry.MotionPath;
import dev.tweenery.motion.move.VectorMove;

/**
 * A {@link Move} as a step of a timeline. It adds nothing, except that dropping any result is flagged, since a step
 * does nothing until its timeline is played.
 *
 * @param <V> the type of value
 * @param <R> the timeline that a step gives
 */
@CheckReturnValue
public sealed interface Step<V, R> extends Move<V, R> permits VectorMove {
    @Override
    Step<V, R> from(V start);

    @Override
    Step<V, R> withVelocity(double... velocity);

    @Override
    R to(V target, Motion motion);

    @Override
    default R to(V target) {
        return Move.super.to(target);
    }

    @Override
    R from(V start, Motion motion);

    @Override
    R by(V amount, Motion motion);

    @Override
    R snapTo(V target);

    @Override
    R through(Keyframes<V> keyframes, Motion motion);

    @Override
    R along(MotionPath path, Motion motion);
}
