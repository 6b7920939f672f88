/** Mixing two values and finding a segment among stops, for every layer above. Not exported. */
@NullMarked
package dev.tweenery.interpolation;

import org.jspecify.annotations.NullMarked;
