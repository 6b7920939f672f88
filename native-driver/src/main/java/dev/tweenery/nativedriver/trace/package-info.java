/** Trace files: a script's calls, events and frames, one JSON object a line. Only this package needs jackson-core. */
@NullMarked
package dev.tweenery.nativedriver.trace;

import org.jspecify.annotations.NullMarked;
