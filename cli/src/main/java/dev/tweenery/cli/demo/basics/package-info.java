/** The gallery's opening scene: the engine's models, drawn with nothing but Java2D. */
@NullMarked
package dev.tweenery.cli.demo.basics;

import org.jspecify.annotations.NullMarked;
