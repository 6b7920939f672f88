/**
 * The engine of a thread, the clock of a window and the scope of a view; who owns which property; and the life of a
 * run. Exported only to Tweenery's own modules.
 */
@NullMarked
package dev.tweenery.engine;

import org.jspecify.annotations.NullMarked;
