/** The demo's scenes, and the two ways to see them: in a window, and as a film. */
@NullMarked
package dev.tweenery.cli.demo;

import org.jspecify.annotations.NullMarked;
