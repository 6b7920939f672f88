/** Shows drawings and Lottie animations in Swing, and converts shapes to and from its own. */
@NullMarked
package dev.tweenery.vector.swing;

import org.jspecify.annotations.NullMarked;
