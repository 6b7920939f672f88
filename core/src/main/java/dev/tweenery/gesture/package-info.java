/** Dragging, flinging and snapping, from pointer coordinates and timestamps that any toolkit can supply. */
@NullMarked
package dev.tweenery.gesture;

import org.jspecify.annotations.NullMarked;
