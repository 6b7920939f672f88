package dev.tweenery.react.tree;

import dev.tweenery.geometry.Rect;
import dev.tweenery.geometry.Size;
import dev.tweenery.react.view.Bitmap;
import dev.tweenery.react.view.ImageSource;
import dev.tweenery.react.view.Orientation;
import dev.tweenery.react.view.Patch;
import dev.tweenery.react.view.Picture;
import dev.tweenery.react.view.Side;
import dev.tweenery.shape.raster.Surface;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Pixels that fill a view's content box. They are drawn when they are painted, and only if something has changed. */
final class DrawnPicture implements Picture, ImageSource {
    /** Draws on a clear surface, which shows a box of the given size in points. */
    interface Source {
        void draw(Surface surface, double width, double height);
    }

    private static final Rect WHOLE = new Rect(0, 0, 1, 1);
    private static final int LONGEST_SIDE = 4096;

    private final ViewNode view;
    private final Source source;
    private Rect bounds = Rect.ZERO;
    private List<Patch> patches = List.of();
    private @Nullable Surface surface;
    private @Nullable Bitmap bitmap;
    private @Nullable Size natural;
    private String mode = "";
    private boolean stale = true;

    DrawnPicture(ViewNode view, Source source) {
        this.view = view;
        this.source = source;
    }

    void invalidate() {
        // One that is stale already is either waiting for a paint or out of sight.
        if (!stale) {
            stale = true;
            view.tree.touch();
        }
    }

    /** Has it keep the proportions of a size, by a {@code resizeMode}, and no longer fill the box. */
    void fit(Size natural, String mode) {
        this.natural = natural;
        this.mode = mode;
    }

    void free() {
        if (bitmap != null) {
            bitmap.free();
        }
        bitmap = null;
        surface = null;
    }

    @Override
    public Rect bounds() {
        double left = view.inset(Side.LEFT);
        double top = view.inset(Side.TOP);
        double right = Math.max(left, view.width() - view.inset(Side.RIGHT));
        double bottom = Math.max(top, view.height() - view.inset(Side.BOTTOM));
        if (natural != null && (mode.equals("cover") || mode.equals("center"))) {
            double fitX = (right - left) / natural.width();
            double fitY = (bottom - top) / natural.height();
            double scale = mode.equals("cover") ? Math.max(fitX, fitY) : Math.min(1, Math.min(fitX, fitY));
            // Whole points keep it sharp.
            double spareX = Math.floor((right - left - scale * natural.width()) / 2 + 1e-6);
            double spareY = Math.floor((bottom - top - scale * natural.height()) / 2 + 1e-6);
            left += spareX;
            top += spareY;
            right = Math.max(left, right - spareX);
            bottom = Math.max(top, bottom - spareY);
        }
        if (left != bounds.left() || top != bounds.top() || right != bounds.right() || bottom != bounds.bottom()) {
            bounds = new Rect(left, top, right, bottom);
            boolean isEmpty = right == left || bottom == top;
            patches = isEmpty ? List.of() : List.of(new Patch(WHOLE, Orientation.UPRIGHT, bounds, bounds));
            stale = true;
        }
        return bounds;
    }

    @Override
    public List<Patch> patches() {
        bounds();
        return patches;
    }

    @Override
    public Bitmap bitmap(double density) {
        // It grows by steps and never shrinks below the screen's, so that a view that is being scaled is seldom
        // redrawn.
        double ratio = view.tree.images.pixelRatio;
        double steps = Math.ceil(2 * Math.log(density / ratio) / Math.log(2) - 0.01);
        double scale = steps > 0 ? ratio * Math.pow(2, steps / 2) : ratio;
        scale = Math.min(scale, LONGEST_SIDE / Math.max(bounds().width(), bounds.height()));
        int width = pixels(bounds.width() * scale);
        int height = pixels(bounds.height() * scale);
        if (surface == null || bitmap == null || bitmap.width() != width || bitmap.height() != height) {
            free();
            surface = new Surface(width, height);
            bitmap = Bitmap.changing(width, height, surface.pixels());
            stale = true;
        }
        if (stale) {
            stale = false;
            surface.clear();
            source.draw(surface, bounds.width(), bounds.height());
            bitmap.changed();
        }
        return bitmap;
    }

    @Override
    public ImageSource source() {
        return this;
    }

    @Override
    public String name() {
        return view.typeName;
    }

    @Override
    public InputStream open() throws IOException {
        throw new IOException("it is drawn, and has no file");
    }

    @Override
    public boolean repeats() {
        return false;
    }

    @Override
    public boolean isPixelated() {
        return false;
    }

    @Override
    public boolean isTinted() {
        return false;
    }

    @Override
    public int tint() {
        return 0;
    }

    @Override
    public double blur() {
        return 0;
    }

    private static int pixels(double side) {
        return (int) Math.max(1, Math.min(LONGEST_SIDE, Math.round(side)));
    }
}
