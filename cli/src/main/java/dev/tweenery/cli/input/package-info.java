/** What people type for the command to read: times, and scripts of taps, drags, scrolls and keys. */
@NullMarked
package dev.tweenery.cli.input;

import org.jspecify.annotations.NullMarked;
