/** What the command's windows share: their keys, and the frame times that they can show. */
@NullMarked
package dev.tweenery.cli.window;

import org.jspecify.annotations.NullMarked;
