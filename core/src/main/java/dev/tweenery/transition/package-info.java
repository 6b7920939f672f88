/** Children that enter, leave and change places: the part of that which is the same for every toolkit. */
@NullMarked
package dev.tweenery.transition;

import org.jspecify.annotations.NullMarked;
