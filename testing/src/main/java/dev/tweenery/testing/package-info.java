/** The JUnit extension for testing code that animates. */
@NullMarked
package dev.tweenery.testing;

import org.jspecify.annotations.NullMarked;
