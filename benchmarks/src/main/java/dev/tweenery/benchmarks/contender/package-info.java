/** Each engine, playing the workloads through its public API, and the hand-written loops that bound them all. */
@NullMarked
package dev.tweenery.benchmarks.contender;

import org.jspecify.annotations.NullMarked;
