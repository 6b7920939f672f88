/** What there is to animate, when the frames come, and what the right answers are. Nothing here knows an engine. */
@NullMarked
package dev.tweenery.benchmarks.workload;

import org.jspecify.annotations.NullMarked;
