/** The script's thread: the sandbox, its clock and watchdog, the files it may read, and the turns that it hands over. */
@NullMarked
package dev.tweenery.react.script;

import org.jspecify.annotations.NullMarked;
