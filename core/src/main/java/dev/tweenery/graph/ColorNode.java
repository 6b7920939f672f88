package dev.tweenery.graph;

import dev.tweenery.color.Rgba;
import dev.tweenery.frame.Subscription;
import java.util.function.ObjIntConsumer;

/** A colour in the graph, with eight bits a channel. */
public interface ColorNode extends Node<Rgba> {
    /** The colour as an ARGB integer. */
    int argb();

    /** Gives the ARGB integer to a setter now, and in every frame in which it has changed. A frame allocates nothing. */
    <U> Subscription bind(U target, ObjIntConsumer<? super U> setter);
}
