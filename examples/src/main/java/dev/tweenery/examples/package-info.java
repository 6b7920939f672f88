/** The programs that the docs show, and what starts them. */
@NullMarked
package dev.tweenery.examples;

import org.jspecify.annotations.NullMarked;
