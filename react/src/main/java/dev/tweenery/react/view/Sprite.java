package dev.tweenery.react.view;

import dev.tweenery.geometry.Rect;
import dev.tweenery.geometry.Size;
import org.jspecify.annotations.Nullable;

/**
 * Where an image lies in a bitmap, which it may share with others.
 *
 * @param source its pixels, as shares of the bitmap's width and height
 * @param orientation how it is stored there
 * @param size its upright size in points, with any clear margins that a packer has trimmed off
 * @param content the part of that size which the source fills
 * @param middle the part of that size which stretches, if it is a nine-patch
 */
public record Sprite(
        Rect source,
        Orientation orientation,
        Size size,
        Rect content,
        @Nullable Rect middle) {

    /** The pixels that show a part of the {@link #content}, as shares of the bitmap's width and height. */
    public Rect sourceOf(Rect part) {
        double left = (part.left() - content.left()) / content.width();
        double top = (part.top() - content.top()) / content.height();
        double right = (part.right() - content.left()) / content.width();
        double bottom = (part.bottom() - content.top()) / content.height();
        double u0 = source.left() + source.width() * orientation.u(left, top);
        double v0 = source.top() + source.height() * orientation.v(left, top);
        double u1 = source.left() + source.width() * orientation.u(right, bottom);
        double v1 = source.top() + source.height() * orientation.v(right, bottom);
        return new Rect(Math.min(u0, u1), Math.min(v0, v1), Math.max(u0, u1), Math.max(v0, v1));
    }
}
