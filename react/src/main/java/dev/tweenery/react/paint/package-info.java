/**
 * The one walk that paints a tree of views, and the {@link dev.tweenery.react.paint.Canvas} that a toolkit supplies for
 * it. Once it has warmed up, the walk allocates nothing.
 */
@NullMarked
package dev.tweenery.react.paint;

import org.jspecify.annotations.NullMarked;
