/** The programs that the tutorials build. Readers copy them whole, so they carry no annotations for null. */
@NullUnmarked
package dev.tweenery.examples.tutorials;

import org.jspecify.annotations.NullUnmarked;
