/** Image files: their size and orientation, how they fit a view, and their pixels, which are decoded when needed. */
@NullMarked
package dev.tweenery.react.image;

import org.jspecify.annotations.NullMarked;
