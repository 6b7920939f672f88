/** Shows drawings and Lottie animations in libGDX, and converts shapes to and from its own. */
@NullMarked
package dev.tweenery.vector.gdx;

import org.jspecify.annotations.NullMarked;
