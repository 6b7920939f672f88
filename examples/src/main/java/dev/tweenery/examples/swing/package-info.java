/** A small Swing application. */
@NullMarked
package dev.tweenery.examples.swing;

import org.jspecify.annotations.NullMarked;
