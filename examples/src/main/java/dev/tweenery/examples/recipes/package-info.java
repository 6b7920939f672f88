/** The programs that the recipes show. Readers copy them whole, so they carry no annotations for null. */
@NullUnmarked
package dev.tweenery.examples.recipes;

import org.jspecify.annotations.NullUnmarked;
