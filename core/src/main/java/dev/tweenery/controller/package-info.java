/** Flutter's {@code AnimationController}: a number that is commanded through time, on a ticker. */
@NullMarked
package dev.tweenery.controller;

import org.jspecify.annotations.NullMarked;
