package dev.tweenery.react.gdx;

import com.badlogic.gdx.graphics.Texture;
import com.badlogic.gdx.graphics.g2d.TextureAtlas.AtlasRegion;
import com.badlogic.gdx.graphics.g2d.TextureRegion;
import dev.tweenery.geometry.Rect;
import dev.tweenery.geometry.Size;
import dev.tweenery.react.view.Bitmap;
import dev.tweenery.react.view.NamedImage;
import dev.tweenery.react.view.Orientation;
import dev.tweenery.react.view.Sprite;
import org.jspecify.annotations.Nullable;

/** Describes a game's texture regions to React. */
final class Regions {
    private Regions() {}

    /**
     * The region as it is now.
     *
     * @param scale how many of its pixels a point has
     */
    static NamedImage describe(TextureRegion region, double scale) {
        Texture texture = region.getTexture();
        Rect source = new Rect(
                Math.min(region.getU(), region.getU2()),
                Math.min(region.getV(), region.getV2()),
                Math.max(region.getU(), region.getU2()),
                Math.max(region.getV(), region.getV2()));
        Orientation flips = region.isFlipX()
                ? (region.isFlipY() ? Orientation.UPSIDE_DOWN : Orientation.MIRRORED)
                : (region.isFlipY() ? Orientation.FLIPPED : Orientation.UPRIGHT);
        Orientation orientation = turn(region).within(flips);
        double width = (orientation.swapsAxes() ? region.getRegionHeight() : region.getRegionWidth()) / scale;
        double height = (orientation.swapsAxes() ? region.getRegionWidth() : region.getRegionHeight()) / scale;
        Size size = new Size(width, height);
        Rect content = new Rect(0, 0, width, height);
        Rect middle = null;
        if (region instanceof AtlasRegion packed) {
            size = new Size(
                    Math.max(width, packed.originalWidth / scale), Math.max(height, packed.originalHeight / scale));
            // An atlas counts a trimmed margin from the bottom.
            double left = packed.offsetX / scale;
            double bottom = size.height() - packed.offsetY / scale;
            content = new Rect(left, bottom - height, left + width, bottom);
            middle = middle(packed.findValue("split"), size, scale);
        }
        return new NamedImage(
                Bitmap.of(texture.getWidth(), texture.getHeight(), texture),
                new Sprite(source, orientation, size, content, middle));
    }

    /** An atlas counts its degrees anticlockwise. */
    private static Orientation turn(TextureRegion region) {
        return switch (region instanceof AtlasRegion packed ? (packed.rotate ? 90 : packed.degrees) : 0) {
            case 90 -> Orientation.TURNED_LEFT;
            case 180 -> Orientation.UPSIDE_DOWN;
            case 270 -> Orientation.TURNED_RIGHT;
            default -> Orientation.UPRIGHT;
        };
    }

    /** A nine-patch's splits are its left, right, top and bottom caps. */
    private static @Nullable Rect middle(int @Nullable [] splits, Size size, double scale) {
        if (splits == null) {
            return null;
        }
        double left = splits[0] / scale;
        double top = splits[2] / scale;
        return new Rect(
                left,
                top,
                Math.max(left, size.width() - splits[1] / scale),
                Math.max(top, size.height() - splits[3] / scale));
    }
}
