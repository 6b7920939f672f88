package dev.tweenery.react.tree;

import dev.tweenery.host.Overlay;
import dev.tweenery.transition.Placement;
import org.jspecify.annotations.Nullable;

/** What a layout animation lays over one view. The view's styles and its box in the layout stay as they were rendered. */
final class ViewOverlay {
    /** Its entrance or exit. */
    final Overlay presence = new Overlay();

    /** Its box while it glides. Unlike a toolkit's view it is not scaled, so its corners and borders keep their shape. */
    @Nullable
    Placement glide;

    /** How much is left of the gaps between the opacity and transform that were shown and those now rendered. */
    double gapLeft;

    double opacityGap;
}
