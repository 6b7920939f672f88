/** Argument checks, so that every refusal reads alike. Not exported. */
@NullMarked
package dev.tweenery.check;

import org.jspecify.annotations.NullMarked;
