/** Easing: pure, immutable functions from progress in time to progress in value. */
@NullMarked
package dev.tweenery.curve;

import org.jspecify.annotations.NullMarked;
