/**
 * The two places where Java2D shows a React Native component: {@link dev.tweenery.react.swing.ReactPanel} in a window,
 * and {@link dev.tweenery.react.swing.ReactRenderer} in images.
 */
@NullMarked
package dev.tweenery.react.swing;

import org.jspecify.annotations.NullMarked;
