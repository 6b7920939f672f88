/** The pointer and the wheel: finding the view under them, scrolling, and passing touches to the script. */
@NullMarked
package dev.tweenery.react.input;

import org.jspecify.annotations.NullMarked;
