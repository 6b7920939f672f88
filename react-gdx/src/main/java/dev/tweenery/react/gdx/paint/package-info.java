/** Turns a tree of views into batches of quads for one shader. A steady frame allocates nothing here. */
@NullMarked
package dev.tweenery.react.gdx.paint;

import org.jspecify.annotations.NullMarked;
