/** Small libGDX programs. */
@NullMarked
package dev.tweenery.examples.gdx;

import org.jspecify.annotations.NullMarked;
