/**
 * Runs React Native's real Android driver on a plain JVM. All of {@code com.facebook.react.animated} runs unchanged; the
 * other packages of this module stand in for the few classes that it needs from a device.
 */
@NullMarked
package dev.tweenery.android;

import org.jspecify.annotations.NullMarked;
