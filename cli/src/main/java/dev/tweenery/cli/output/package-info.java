/** Files that the command writes. Each appears whole or not at all. */
@NullMarked
package dev.tweenery.cli.output;

import org.jspecify.annotations.NullMarked;
