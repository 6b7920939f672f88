/** Shapes text with Java2D. Colours are left to the painter, as they can be animated. */
@NullMarked
package dev.tweenery.react.swing.text;

import org.jspecify.annotations.NullMarked;
