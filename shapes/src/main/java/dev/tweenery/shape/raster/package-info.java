/**
 * The software rasteriser that shapes, SVG and Lottie are drawn with. Start at {@link dev.tweenery.shape.raster.Canvas}.
 *
 * <p>Everything here is mutable and meant to be kept and reused, so that a steady frame allocates nothing. An object
 * belongs to one thread at a time. The same calls give the same pixels on every platform.
 */
@NullMarked
package dev.tweenery.shape.raster;

import org.jspecify.annotations.NullMarked;
