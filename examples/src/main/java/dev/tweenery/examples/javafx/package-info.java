/** A small JavaFX application. */
@NullMarked
package dev.tweenery.examples.javafx;

import org.jspecify.annotations.NullMarked;
