/** The timing of the mouse, which React's panel shares. It is not exported to users. */
@NullMarked
package dev.tweenery.swing.pointer;

import org.jspecify.annotations.NullMarked;
