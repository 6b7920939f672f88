/** A real Swing window, moved by the engine and by a timer. It measures a whole process, so JMH has no part in it. */
@NullMarked
package dev.tweenery.benchmarks.swing;

import org.jspecify.annotations.NullMarked;
