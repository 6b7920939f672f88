package dev.tweenery.graph;

import dev.tweenery.animation.DoubleAnimation;
import dev.tweenery.color.ColorSpace;
import dev.tweenery.color.Rgba;
import dev.tweenery.frame.Subscription;
import java.util.function.DoubleBinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ObjDoubleConsumer;

/** A number in the graph. It is never NaN: a result that would be is reported, and the last value stays. */
public interface NumberNode extends Node<Double> {
    /** The value, without boxing. */
    double get();

    /** Gives the value to a setter now, and in every frame in which it has changed. A frame allocates nothing. */
    <U> Subscription bind(U target, ObjDoubleConsumer<? super U> setter);

    /** This plus another node. */
    NumberNode plus(NumberNode other);

    /** This plus a constant. */
    NumberNode plus(double other);

    /** This minus another node. */
    NumberNode minus(NumberNode other);

    /** This minus a constant. */
    NumberNode minus(double other);

    /** This times another node. */
    NumberNode times(NumberNode other);

    /** This times a constant. */
    NumberNode times(double other);

    /** This divided by another node, or zero while that is zero. */
    NumberNode dividedBy(NumberNode other);

    /** This divided by a constant, or zero if that is zero. */
    NumberNode dividedBy(double other);

    /** As {@link #plus(double)}, for any kind of number. */
    default NumberNode plus(Number other) {
        return plus(other.doubleValue());
    }

    /** As {@link #minus(double)}, for any kind of number. */
    default NumberNode minus(Number other) {
        return minus(other.doubleValue());
    }

    /** As {@link #times(double)}, for any kind of number. */
    default NumberNode times(Number other) {
        return times(other.doubleValue());
    }

    /** As {@link #dividedBy(double)}, for any kind of number. */
    default NumberNode dividedBy(Number other) {
        return dividedBy(other.doubleValue());
    }

    /** The remainder, which has the sign of the modulus. */
    NumberNode modulo(double modulus);

    /**
     * The sum of this node's changes, kept within bounds, as for a header that hides while a list scrolls down. It
     * counts each {@code set}, even while nothing observes it, and sleeps while all the views that it is bound to do.
     */
    NumberNode diffClamp(double min, double max);

    /** A function of this node. It should depend on nothing else. */
    NumberNode map(DoubleUnaryOperator function);

    /** A function of this node and another. It should depend on nothing else. */
    NumberNode combine(NumberNode other, DoubleBinaryOperator function);

    /** Maps each stop of the range to one of the outputs, and mixes between them. */
    NumberNode interpolate(InputRange range, double... outputs);

    /** Maps each stop of the range to a colour, and mixes in premultiplied OKLab. */
    ColorNode interpolateColor(InputRange range, Rgba... outputs);

    /** Maps each stop of the range to a colour, and mixes in the given space. */
    ColorNode interpolateColor(InputRange range, ColorSpace space, Rgba... outputs);

    /** Maps each stop of the range to a text, and mixes the numbers in them. The rest comes from the first text. */
    Node<String> interpolateText(InputRange range, String... outputs);

    /** This node as an animation, for tweens and curves. A node has no direction, so its status is always forward. */
    DoubleAnimation asAnimation();
}
