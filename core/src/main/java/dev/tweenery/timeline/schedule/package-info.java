/** A timeline as a list of what starts when, and the machinery that plays one. Not exported. */
@NullMarked
package dev.tweenery.timeline.schedule;

import org.jspecify.annotations.NullMarked;
