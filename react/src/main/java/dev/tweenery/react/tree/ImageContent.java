package dev.tweenery.react.tree;

import dev.tweenery.geometry.Rect;
import dev.tweenery.geometry.Size;
import dev.tweenery.react.image.Asset;
import dev.tweenery.react.image.Patches;
import dev.tweenery.react.view.Bitmap;
import dev.tweenery.react.view.ImageSource;
import dev.tweenery.react.view.Patch;
import dev.tweenery.react.view.Picture;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.Sprite;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An image as it sits in one view. A new one is made when the image, its mode or the view's size changes. */
final class ImageContent implements Picture {
    /** A blurred image needs only this many pixels across its {@code blurRadius}. */
    private static final double PIXELS_IN_A_BLUR = 3;

    private final Images images;
    private final Styles styles;
    private final Asset asset;
    private final Rect bounds;
    private final boolean repeats;
    private final List<Patch> patches;

    /** How many of the file's pixels a point of the view has; 0 if they must not be merged with their neighbours. */
    private final double fileDensity;

    ImageContent(ViewNode view, Asset asset, Images images) {
        this.images = images;
        this.asset = asset;
        styles = view.styles();
        Sprite sprite = sprite(asset.sprite(), styles);
        String mode = styles.text(Key.OBJECT_FIT, styles.text(Key.RESIZE_MODE, "cover"));
        repeats = mode.equals("repeat");
        bounds = fit(view, sprite.size(), sprite.middle() == null ? mode : "stretch");
        patches = Patches.of(asset, sprite, bounds, repeats ? new Rect(0, 0, view.width(), view.height()) : null);
        boolean turned = sprite.orientation().swapsAxes();
        fileDensity = sprite.equals(asset.sprite())
                ? Math.min(
                        (turned ? asset.height() : asset.width()) / bounds.width(),
                        (turned ? asset.width() : asset.height()) / bounds.height())
                : 0;
    }

    @Override
    public ImageSource source() {
        return asset.source();
    }

    @Override
    public Rect bounds() {
        return bounds;
    }

    @Override
    public boolean repeats() {
        return repeats;
    }

    @Override
    public List<Patch> patches() {
        return patches;
    }

    @Override
    public @Nullable Bitmap bitmap(double density) {
        return images.cache.bitmap(asset, halvings(density));
    }

    @Override
    public boolean isPixelated() {
        return !styles.text(Key.IMAGE_RENDERING, "auto").equals("auto");
    }

    @Override
    public boolean isTinted() {
        return styles.has(Key.TINT_COLOR);
    }

    @Override
    public int tint() {
        return styles.color(Key.TINT_COLOR, 0);
    }

    @Override
    public double blur() {
        return Math.max(0, styles.number(Key.BLUR_RADIUS, 0));
    }

    /** How often the file's sides can be halved. A transform that shrinks the view does not count, as it is often brief. */
    int halvings(double density) {
        double needed = Math.min(Math.max(density, images.pixelRatio), PIXELS_IN_A_BLUR / blur());
        double spare = Math.min(1.01 * fileDensity / needed, Math.max(asset.width(), asset.height()));
        return isPixelated() || !(spare > 1) ? 0 : Math.getExponent(spare);
    }

    private static Sprite sprite(Sprite file, Styles styles) {
        Sprite sprite = styles.object(Key.REGION) instanceof Region region ? region.of(file) : file;
        if (!(styles.object(Key.CAP_INSETS) instanceof double[] caps)) {
            return sprite;
        }
        Size size = sprite.size();
        double left = Math.max(0, Math.min(caps[0], size.width()));
        double top = Math.max(0, Math.min(caps[1], size.height()));
        double right = Math.max(left, size.width() - Math.max(0, caps[2]));
        double bottom = Math.max(top, size.height() - Math.max(0, caps[3]));
        boolean none = left == 0 && top == 0 && right == size.width() && bottom == size.height();
        Rect middle = none ? null : new Rect(left, top, right, bottom);
        return new Sprite(sprite.source(), sprite.orientation(), size, sprite.content(), middle);
    }

    private static Rect fit(ViewNode view, Size size, String mode) {
        double left = view.inset(Side.LEFT);
        double top = view.inset(Side.TOP);
        double roomX = Math.max(0, view.width() - left - view.inset(Side.RIGHT));
        double roomY = Math.max(0, view.height() - top - view.inset(Side.BOTTOM));
        double fitX = size.width() > 0 ? roomX / size.width() : 0;
        double fitY = size.height() > 0 ? roomY / size.height() : 0;
        double scale = switch (mode) {
            case "cover" -> Math.max(fitX, fitY);
            case "contain" -> Math.min(fitX, fitY);
            case "none" -> 1;
            default -> Math.min(1, Math.min(fitX, fitY));
        };
        boolean stretches = (mode.equals("stretch") || mode.equals("fill")) && size.width() * size.height() > 0;
        double width = stretches ? roomX : scale * size.width();
        double height = stretches ? roomY : scale * size.height();
        double centring = mode.equals("repeat") || mode.equals("none") ? 0 : 0.5;
        double x = left + centring * (roomX - width);
        double y = top + centring * (roomY - height);
        return new Rect(x, y, x + width, y + height);
    }
}
