/** The engine in a libGDX game: its clock, its properties, and its helpers for scene2d. Start at {@link dev.tweenery.gdx.GdxAnimator}. */
@NullMarked
package dev.tweenery.gdx;

import org.jspecify.annotations.NullMarked;
