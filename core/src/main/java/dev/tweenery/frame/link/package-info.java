/** How the engine is joined to frame sources and tickers, which users have no need to see. */
@NullMarked
package dev.tweenery.frame.link;

import org.jspecify.annotations.NullMarked;
