/** A timeline as a flat list of what starts when, and the machinery that plays one. Not exported. */
@NullMarked
package dev.tweenery.timeline.score;

import org.jspecify.annotations.NullMarked;
