/** The listener lists behind every {@code Animation}. Not exported. */
@NullMarked
package dev.tweenery.animation.listeners;

import org.jspecify.annotations.NullMarked;
