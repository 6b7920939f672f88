/** Line breaking, alignment and ellipses for view layers, which supply only their toolkit's glyphs. */
@NullMarked
package dev.tweenery.react.text;

import org.jspecify.annotations.NullMarked;
