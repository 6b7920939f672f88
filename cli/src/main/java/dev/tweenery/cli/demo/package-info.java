/** The gallery, and the two ways to see it: in a window, and as a film. */
@NullMarked
package dev.tweenery.cli.demo;

import org.jspecify.annotations.NullMarked;
