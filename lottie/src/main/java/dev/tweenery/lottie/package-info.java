/** Reads and draws Lottie animations. Start with {@link dev.tweenery.lottie.Lottie}. */
@NullMarked
package dev.tweenery.lottie;

import org.jspecify.annotations.NullMarked;
