/** The retained tree of views: props decoded from a script or written by the native driver, and layout by Yoga. */
@NullMarked
package dev.tweenery.react.tree;

import org.jspecify.annotations.NullMarked;
