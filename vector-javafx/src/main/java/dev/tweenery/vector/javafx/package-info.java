/** Shows drawings and Lottie animations in JavaFX, and converts shapes to and from its own. */
@NullMarked
package dev.tweenery.vector.javafx;

import org.jspecify.annotations.NullMarked;
