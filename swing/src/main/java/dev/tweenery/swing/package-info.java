/** What joins the engine to Swing. All of it belongs to the event thread. */
@NullMarked
package dev.tweenery.swing;

import org.jspecify.annotations.NullMarked;
