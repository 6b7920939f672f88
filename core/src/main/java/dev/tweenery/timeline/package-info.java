/** Choreography: many moves laid out in time, which play, seek and reverse as one. */
@NullMarked
package dev.tweenery.timeline;

import org.jspecify.annotations.NullMarked;
