package dev.tweenery.lottie;

import dev.tweenery.shape.raster.BlendMode;
import dev.tweenery.shape.raster.FillRule;
import dev.tweenery.shape.raster.Stroke;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An entry of a shape layer. Paints and modifiers act on all the outlines before them in their group, at any depth. */
sealed interface Item {
    /**
     * Items from the top to the bottom.
     *
     * @param lastUser the place of the last paint or modifier, or -1
     */
    record Group(List<Item> items, Transform transform, BlendMode blend, int lastUser) implements Item, Layer.Content {
        static Group of(List<Item> items, Transform transform, BlendMode blend) {
            int last = items.size() - 1;
            while (last >= 0
                    && !(items.get(last) instanceof Paint
                            || items.get(last) instanceof Trim
                            || items.get(last) instanceof RoundCorners)) {
                last--;
            }
            return new Group(List.copyOf(items), transform, blend, last);
        }
    }

    /** Copies of the items that came before it in its group. */
    record Repeater(
            Group content,
            Track copies,
            int mostCopies,
            Track offset,
            Transform step,
            Track startOpacity,
            Track endOpacity,
            boolean firstOnTop)
            implements Item {}

    /** An item that makes a path. */
    sealed interface Outline extends Item {}

    /** A path whose numbers are laid out as {@link Outlines} describes. */
    record Bezier(Track path) implements Outline {}

    record Rectangle(Track center, Track size, Track radius, boolean reversed) implements Outline {}

    record Ellipse(Track center, Track size, boolean reversed) implements Outline {}

    /** A star, or a polygon if it has no inner radius. */
    record Star(
            Track center,
            Track points,
            int mostPoints,
            Track rotation,
            Track outerRadius,
            Track outerRoundness,
            @Nullable Track innerRadius,
            Track innerRoundness,
            boolean reversed)
            implements Outline {}

    /** Keeps a part of each path, or of all of them laid end to end. */
    record Trim(Track start, Track end, Track offset, boolean endToEnd) implements Item {}

    record RoundCorners(Track radius) implements Item {}

    /** A fill, or a stroke if it has a pen. With a gradient, {@code color} holds its stops. */
    record Paint(
            Track color,
            @Nullable Gradient gradient,
            Track opacity,
            FillRule rule,
            @Nullable Pen pen,
            BlendMode blend) implements Item {}

    /** Its stops are {@code colors} times an offset, red, green and blue, then any pairs of offset and opacity. */
    record Gradient(boolean radial, int colors, Track start, Track end, Track highlight, Track highlightAngle) {}

    record Pen(Track width, Stroke.Cap cap, Stroke.Join join, Track miterLimit, List<Track> dashes, Track dashOffset) {}
}
