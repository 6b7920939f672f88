/** Points, sizes, rectangles, transforms and paths. Pure, immutable and free of any toolkit. */
@NullMarked
package dev.tweenery.geometry;

import org.jspecify.annotations.NullMarked;
