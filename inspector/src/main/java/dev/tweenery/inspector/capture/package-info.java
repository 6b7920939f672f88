/** Watches animators and writes the lines of a recording. Nothing here may change what it watches, or keep it alive. */
@NullMarked
package dev.tweenery.inspector.capture;

import org.jspecify.annotations.NullMarked;
