/** The pointer, the wheel and the keys: finding the view that each is for, scrolling, focus, and telling the script. */
@NullMarked
package dev.tweenery.react.input;

import org.jspecify.annotations.NullMarked;
