package dev.tweenery.graph;

import dev.tweenery.frame.Subscription;
import dev.tweenery.geometry.Matrix4;
import java.util.function.BiConsumer;

/** A list of transform operations in the graph. As in CSS, the last one acts on the content first. */
public interface TransformNode extends Node<Matrix4> {
    /** This list and one more operation, by an animated amount. */
    TransformNode then(TransformOp operation, NumberNode amount);

    /** This list and one more operation, by a fixed amount. */
    TransformNode then(TransformOp operation, double amount);

    /**
     * Gives the matrix to a setter now, and in every frame in which it has changed, as 16 numbers in column-major order.
     * The array is reused, so a frame allocates nothing.
     */
    <U> Subscription bind(U target, BiConsumer<? super U, double[]> setter);
}
