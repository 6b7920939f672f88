/** Colours, and the spaces in which they are mixed. Pure, immutable and free of any toolkit. */
@NullMarked
package dev.tweenery.color;

import org.jspecify.annotations.NullMarked;
