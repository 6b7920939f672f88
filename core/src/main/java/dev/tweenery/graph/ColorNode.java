package dev.tweenery.graph;

import dev.tweenery.color.Rgba;
import dev.tweenery.frame.Subscription;
import dev.tweenery.motion.Property;
import java.util.function.ObjIntConsumer;

/** A colour in the graph, with eight bits a channel. */
public interface ColorNode extends Node<Rgba> {
    /** The colour as an ARGB integer. */
    int argb();

    /** Gives the ARGB integer to a setter now, and in every frame in which it has changed. A frame allocates nothing. */
    <U> Subscription bind(U target, ObjIntConsumer<? super U> setter);

    /**
     * Binds a property that holds a toolkit's own type of colour, such as a background, a fill or a tint. The binding
     * owns the property, as {@link #bind(Object, Property)} does.
     */
    <U, V> Subscription bindColor(U target, Property<? super U, V> property);
}
