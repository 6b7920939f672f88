/** What the first animation of a process costs the UI thread. Each probe runs in a JVM of its own. */
@NullMarked
package dev.tweenery.benchmarks.first;

import org.jspecify.annotations.NullMarked;
