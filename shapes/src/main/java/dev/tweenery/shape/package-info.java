/** Immutable shapes, their path data and morphs, and the drawings that hosts show. */
@NullMarked
package dev.tweenery.shape;

import org.jspecify.annotations.NullMarked;
