/** The code that the manual quotes, one class a page, so that the build compiles every snippet. */
@NullMarked
package dev.tweenery.examples.docs;

import org.jspecify.annotations.NullMarked;
