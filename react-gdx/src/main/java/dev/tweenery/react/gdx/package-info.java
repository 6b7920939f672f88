/** A React Native component as a scene2d actor: its life, its input, and the game's own actors inside it. */
@NullMarked
package dev.tweenery.react.gdx;

import org.jspecify.annotations.NullMarked;
