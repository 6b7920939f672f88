/** A small libGDX game. */
@NullMarked
package dev.tweenery.examples.gdx;

import org.jspecify.annotations.NullMarked;
