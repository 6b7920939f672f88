/** The command line: a class for each subcommand, which reads its arguments and leaves the work to another package. */
@NullMarked
package dev.tweenery.cli;

import org.jspecify.annotations.NullMarked;
