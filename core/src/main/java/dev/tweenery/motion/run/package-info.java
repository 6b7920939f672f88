/** The life of a run: who holds which property, its clock, its place in the lanes, and its end. Not exported. */
@NullMarked
package dev.tweenery.motion.run;

import org.jspecify.annotations.NullMarked;
