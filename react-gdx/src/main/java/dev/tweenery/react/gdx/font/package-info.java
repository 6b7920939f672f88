/** Finds, measures and rasterises glyphs with FreeType. */
@NullMarked
package dev.tweenery.react.gdx.font;

import org.jspecify.annotations.NullMarked;
