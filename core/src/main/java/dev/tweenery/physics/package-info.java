/** Motion in one dimension, in closed form: pure, immutable functions of time in seconds. */
@NullMarked
package dev.tweenery.physics;

import org.jspecify.annotations.NullMarked;
