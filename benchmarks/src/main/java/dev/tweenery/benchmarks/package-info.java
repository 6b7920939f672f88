/** The command behind {@code benchmarks/run}, and what it measures with. A benchmark of a new shape is a subcommand. */
@NullMarked
package dev.tweenery.benchmarks;

import org.jspecify.annotations.NullMarked;
