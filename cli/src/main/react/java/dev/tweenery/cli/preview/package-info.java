/** The window of {@code preview}, and what it shows. */
@NullMarked
package dev.tweenery.cli.preview;

import org.jspecify.annotations.NullMarked;
