/** Lottie files in {@code render} and {@code preview}. */
@NullMarked
package dev.tweenery.cli.lottie;

import org.jspecify.annotations.NullMarked;
