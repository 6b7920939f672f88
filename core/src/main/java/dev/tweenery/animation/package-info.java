/** Values that change over time and can be listened to, the tweens that map them, and views that wrap them. */
@NullMarked
package dev.tweenery.animation;

import org.jspecify.annotations.NullMarked;
