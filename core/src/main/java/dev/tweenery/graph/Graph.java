package dev.tweenery.graph;

import dev.tweenery.animation.Animation;
import java.util.Map;

/** Makes the nodes of one animator that do not derive from a single other node. Values come from the animator. */
public interface Graph {
    /** A node that follows an animation, such as a controller. It listens only while it is observed. */
    NumberNode input(Animation<Double> animation);

    /** A colour from its channels: red, green and blue from 0 to 255, and alpha from 0 to 1. They are clamped. */
    ColorNode color(NumberNode red, NumberNode green, NumberNode blue, NumberNode alpha);

    /** The transform that does nothing, to add operations to. */
    TransformNode transform();

    /** A group of props that several views can share. */
    Node<Map<String, Object>> style(Map<String, ? extends Node<?>> entries);

    /** The props of a view. */
    PropsNode props(Map<String, ? extends Node<?>> entries);

    /** A tree of lists and maps, whose value is the same tree with the values of its nodes filled in. */
    Node<Object> object(Object tree);
}
