/** The figures, the targets that they are held to, and the tables and files that show them. */
@NullMarked
package dev.tweenery.benchmarks.report;

import org.jspecify.annotations.NullMarked;
