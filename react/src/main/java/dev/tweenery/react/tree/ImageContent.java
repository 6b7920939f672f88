package dev.tweenery.react.tree;

import dev.tweenery.geometry.Rect;
import dev.tweenery.geometry.Size;
import dev.tweenery.react.view.ImageSource;
import dev.tweenery.react.view.Picture;
import dev.tweenery.react.view.Side;

/** An image as it sits in one view. A new one is made when the image, its mode or the view's size changes. */
final class ImageContent implements Picture {
    /** A loaded image, and its size in points. */
    record Asset(ImageSource source, Size size) {}

    private final Styles styles;
    private final ImageSource source;
    private final Rect bounds;
    private final boolean repeats;

    ImageContent(ViewNode view, Asset asset) {
        styles = view.styles();
        source = asset.source;
        String mode = styles.text(Key.OBJECT_FIT, styles.text(Key.RESIZE_MODE, "cover"));
        repeats = mode.equals("repeat");
        double left = view.inset(Side.LEFT);
        double top = view.inset(Side.TOP);
        double roomX = Math.max(0, view.width() - left - view.inset(Side.RIGHT));
        double roomY = Math.max(0, view.height() - top - view.inset(Side.BOTTOM));
        double fitX = asset.size.width() > 0 ? roomX / asset.size.width() : 0;
        double fitY = asset.size.height() > 0 ? roomY / asset.size.height() : 0;
        double scale = switch (mode) {
            case "cover" -> Math.max(fitX, fitY);
            case "contain" -> Math.min(fitX, fitY);
            case "none" -> 1;
            default -> Math.min(1, Math.min(fitX, fitY));
        };
        boolean stretches = mode.equals("stretch") || mode.equals("fill");
        double width = stretches ? roomX : scale * asset.size.width();
        double height = stretches ? roomY : scale * asset.size.height();
        double centring = repeats || mode.equals("none") ? 0 : 0.5;
        double x = left + centring * (roomX - width);
        double y = top + centring * (roomY - height);
        bounds = new Rect(x, y, x + width, y + height);
    }

    @Override
    public ImageSource source() {
        return source;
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
}
