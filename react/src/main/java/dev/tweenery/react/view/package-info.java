/**
 * What a toolkit needs to show a React root: the tree of views to paint, and the {@link
 * dev.tweenery.react.view.ViewLayer} to implement. Lengths are in points, with y pointing down, and colours are ARGB
 * with straight alpha.
 */
@NullMarked
package dev.tweenery.react.view;

import org.jspecify.annotations.NullMarked;
