/** The engine on JavaFX's pulse, with its properties, gestures and transitions. Start at {@link dev.tweenery.javafx.FxAnimator}. */
@NullMarked
package dev.tweenery.javafx;

import org.jspecify.annotations.NullMarked;
