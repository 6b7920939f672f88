/**
 * Motions as functions of time. A trajectory is one pass from known start conditions, and a timing repeats it. Nothing here
 * knows of frames. Not exported.
 */
@NullMarked
package dev.tweenery.motion.trajectory;

import org.jspecify.annotations.NullMarked;
