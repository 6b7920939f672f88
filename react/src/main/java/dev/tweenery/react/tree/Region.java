package dev.tweenery.react.tree;

import dev.tweenery.geometry.Rect;
import dev.tweenery.geometry.Size;
import dev.tweenery.react.view.Orientation;
import dev.tweenery.react.view.Sprite;
import java.util.Map;

/**
 * A part of an image file, from a script's {@code imageRegion}. All lengths are in points.
 *
 * @param packed where it lies in the upright file
 * @param content where that goes within the size that it had before it was trimmed
 */
record Region(Rect packed, Orientation orientation, Size size, Rect content) {
    static Region decode(Object value) {
        Map<?, ?> region = Decoder.map(value);
        double x = length(region, "x");
        double y = length(region, "y");
        double width = length(region, "width");
        double height = length(region, "height");
        double left = length(region, "offsetX");
        double top = length(region, "offsetY");
        boolean rotated = region.get("rotated") instanceof Boolean flag && flag;
        return new Region(
                new Rect(x, y, x + (rotated ? height : width), y + (rotated ? width : height)),
                rotated ? Orientation.TURNED_RIGHT : Orientation.UPRIGHT,
                new Size(length(region, "originalWidth"), length(region, "originalHeight")),
                new Rect(left, top, left + width, top + height));
    }

    Sprite of(Sprite sheet) {
        if (packed.right() > sheet.size().width()
                || packed.bottom() > sheet.size().height()
                || packed.width() * packed.height() == 0) {
            return new Sprite(sheet.source(), orientation, Size.ZERO, Rect.ZERO, null);
        }
        return new Sprite(sheet.sourceOf(packed), orientation.within(sheet.orientation()), size, content, null);
    }

    private static double length(Map<?, ?> region, String name) {
        return Math.max(0, Decoder.number(region.get(name)));
    }
}
