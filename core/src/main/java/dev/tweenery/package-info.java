/** The front door: {@link dev.tweenery.Animator}. */
@NullMarked
package dev.tweenery;

import org.jspecify.annotations.NullMarked;
