/** What a host or a game says to a root about keys and focus. */
@NullMarked
package dev.tweenery.react.keyboard;

import org.jspecify.annotations.NullMarked;
