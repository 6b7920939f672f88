package dev.tweenery.graph;

import dev.tweenery.check.CheckReturnValue;
import dev.tweenery.frame.Subscription;
import dev.tweenery.motion.DoubleMove;
import dev.tweenery.motion.Motion;
import dev.tweenery.motion.Playback;

/**
 * A number that can be set and animated, and that other nodes derive from. It has one run at a time, and a new one
 * takes over.
 *
 * <p>{@link #get} is the value plus an offset, which is zero unless set. Runs and {@link #set(double)} move the value only.
 */
public interface AnimatedDouble extends NumberNode {
    /** Jumps to a value, interrupting any run. */
    void set(double value);

    /** As {@link #set(double)}, for any kind of number. */
    default void set(Number value) {
        set(value.doubleValue());
    }

    /** The velocity per second in the last frame, or zero at rest. */
    double velocity();

    /** Moves to a target. */
    Playback animateTo(double target, Motion motion);

    /** As {@link #animateTo(double, Motion)}, for any kind of number. */
    default Playback animateTo(Number target, Motion motion) {
        return animateTo(target.doubleValue(), motion);
    }

    /** Begins any other kind of move, such as a decay or keyframes. */
    @CheckReturnValue
    DoubleMove<Playback> animate();

    /**
     * Moves to wherever the leader is, again whenever that changes. It goes on until the subscription is closed, or
     * this value is set, stopped, dragged or animated. The motion must not repeat.
     */
    Subscription follow(NumberNode leader, Motion motion);

    /** Cancels any run, and stays where it is. */
    void stop();

    /** The offset. */
    double offset();

    /** Sets the offset. A run goes on, on top of it. */
    void setOffset(double offset);

    /** Moves the offset into the value, which leaves their sum as it is. This interrupts any run. */
    void flattenOffset();

    /** Moves the value into the offset, which leaves their sum as it is. This interrupts any run. */
    void extractOffset();
}
