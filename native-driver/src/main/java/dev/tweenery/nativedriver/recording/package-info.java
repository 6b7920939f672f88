/** What the driver shares with the inspector: the means to watch it, and to read traces and recordings. */
@NullMarked
package dev.tweenery.nativedriver.recording;

import org.jspecify.annotations.NullMarked;
