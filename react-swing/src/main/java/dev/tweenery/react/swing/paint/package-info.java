/** Turns a tree of views into pixels. It always paints in memory, so a window and a file show the same picture. */
@NullMarked
package dev.tweenery.react.swing.paint;

import org.jspecify.annotations.NullMarked;
