/**
 * React Native's native driver: a script describes a graph and whole animations through a {@link
 * dev.tweenery.nativedriver.NativeAnimatedModule}, and a {@link dev.tweenery.nativedriver.NativeDriver} plays them on a
 * host's views.
 */
@NullMarked
package dev.tweenery.nativedriver;

import org.jspecify.annotations.NullMarked;
