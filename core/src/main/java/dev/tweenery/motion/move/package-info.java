/** Turns what a caller asks of a property into a trajectory, once the start conditions are known. Not exported. */
@NullMarked
package dev.tweenery.motion.move;

import org.jspecify.annotations.NullMarked;
