/** The elements of {@code react-native-svg}, and how they are drawn. */
@NullMarked
package dev.tweenery.react.svg;

import org.jspecify.annotations.NullMarked;
