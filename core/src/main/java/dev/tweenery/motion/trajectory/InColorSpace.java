package dev.tweenery.motion.trajectory;

import dev.tweenery.color.ColorSpace;
import dev.tweenery.color.Rgba;

/** A converter of colours, whose numbers a recorder can turn into a colour without calling a toolkit. */
public interface InColorSpace<V> {
    /** The space that its numbers are in. */
    ColorSpace space();

    /** The colour that a value stands for. Its numbers may not say, since premultiplying makes all transparent ones alike. */
    Rgba colorOf(V value);
}
