package dev.tweenery.shape;

import dev.tweenery.shape.raster.Surface;
import java.lang.ref.WeakReference;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * The pixels of a drawing, drawn again only when it or their size has changed. Each toolkit's view keeps one. The
 * drawing does not hold it, so a drawing that is shared keeps no view alive.
 */
public final class DrawingCache {
    /** The most pixels on a side. A larger view is drawn at this size, and stretched. */
    public static final int MAX_SIDE = 4096;

    private final Drawing drawing;
    private final Runnable onChange;
    private @Nullable Surface surface;
    private boolean stale;

    /** Creates a cache that calls back whenever the drawing changes. */
    public DrawingCache(Drawing drawing, Runnable onChange) {
        this.drawing = Objects.requireNonNull(drawing, "drawing");
        this.onChange = Objects.requireNonNull(onChange, "onChange");
        drawing.addListener(new Listener(drawing, new WeakReference<>(this)));
    }

    /** The drawing. */
    public Drawing drawing() {
        return drawing;
    }

    /** Brings the pixels up to date for a size in pixels, which is rounded, and says whether that changed them. */
    public boolean update(double width, double height) {
        double shrink = Math.min(1, MAX_SIDE / Math.max(width, height));
        int columns = (int) Math.max(1, Math.round(width * shrink));
        int rows = (int) Math.max(1, Math.round(height * shrink));
        if (surface == null || surface.width() != columns || surface.height() != rows) {
            surface = new Surface(columns, rows);
        } else if (stale) {
            surface.clear();
        } else {
            return false;
        }
        stale = false;
        drawing.draw(surface);
        return true;
    }

    /** The pixels of the last {@link #update}. It is the same surface for as long as the size is the same. */
    public Surface surface() {
        if (surface == null) {
            throw new IllegalStateException("there are no pixels yet; call update() first");
        }
        return surface;
    }

    /** Lets go of the pixels until the next {@link #update}. */
    public void release() {
        surface = null;
    }

    private static final class Listener implements Runnable {
        private final Drawing drawing;
        private final WeakReference<DrawingCache> owner;

        Listener(Drawing drawing, WeakReference<DrawingCache> owner) {
            this.drawing = drawing;
            this.owner = owner;
        }

        @Override
        public void run() {
            DrawingCache cache = owner.get();
            if (cache == null) {
                drawing.removeListener(this);
            } else {
                cache.stale = true;
                cache.onChange.run();
            }
        }
    }
}
