/** Nodes that move in a real JavaFX window. */
@NullMarked
package dev.tweenery.benchmarks.javafx;

import org.jspecify.annotations.NullMarked;
