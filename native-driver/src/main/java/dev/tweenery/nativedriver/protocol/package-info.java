/** The edge: turns a script's untyped calls into typed, immutable ones, on whichever thread makes them. Not exported. */
@NullMarked
package dev.tweenery.nativedriver.protocol;

import org.jspecify.annotations.NullMarked;
