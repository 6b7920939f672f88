package dev.tweenery.motion.trajectory;

import dev.tweenery.color.ColorSpace;

/** A converter of colours, whose numbers a recorder can turn into a colour without calling a toolkit. */
public interface InColorSpace {
    /** The space that its numbers are in. */
    ColorSpace space();
}
