/** Where time comes from: frame sources, the scheduler that runs a frame's phases, and tickers. */
@NullMarked
package dev.tweenery.frame;

import org.jspecify.annotations.NullMarked;
