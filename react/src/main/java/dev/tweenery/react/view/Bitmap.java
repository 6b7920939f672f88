package dev.tweenery.react.view;

import org.jspecify.annotations.Nullable;

/**
 * Pixels for a canvas to show. A canvas turns them into an image or a texture of its own when it first draws them, and
 * whoever made the bitmap {@linkplain #free frees} it.
 */
public final class Bitmap {
    private static final int[] NO_PIXELS = {};

    private final int width;
    private final int height;
    private int[] pixels;
    private boolean changes;
    private int version;
    private @Nullable Object attachment;
    private @Nullable Runnable onFree;

    /** Takes over an array of premultiplied ARGB pixels, row by row from the top. */
    public Bitmap(int width, int height, int[] pixels) {
        this.width = width;
        this.height = height;
        this.pixels = pixels;
    }

    /** Shares an array that will be drawn in again, each time followed by {@link #changed}. */
    public static Bitmap changing(int width, int height, int[] pixels) {
        Bitmap bitmap = new Bitmap(width, height, pixels);
        bitmap.changes = true;
        return bitmap;
    }

    /** Stands for pixels that a toolkit already has, and that stay its own. */
    public static Bitmap of(int width, int height, Object attachment) {
        Bitmap bitmap = new Bitmap(width, height, NO_PIXELS);
        bitmap.attachment = attachment;
        return bitmap;
    }

    /** The number of columns. */
    public int width() {
        return width;
    }

    /** The number of rows. */
    public int height() {
        return height;
    }

    /** The array itself, which is empty once something is attached, unless it is {@link #changing}. */
    public int[] pixels() {
        return pixels;
    }

    /** Says that the pixels have been drawn again. */
    public void changed() {
        version++;
    }

    /** How often the pixels have changed. A canvas brings its own form up to date when this has. */
    public int version() {
        return version;
    }

    /** The canvas's own form of it, or null. */
    public @Nullable Object attachment() {
        return attachment;
    }

    /** Keeps the canvas's own form of it in place of the pixels, with the way to free that. */
    public void attach(Object attachment, Runnable onFree) {
        this.attachment = attachment;
        this.onFree = onFree;
        pixels = changes ? pixels : NO_PIXELS;
    }

    /** Frees what a canvas has attached. It must not be drawn again. */
    public void free() {
        if (onFree != null) {
            onFree.run();
            onFree = null;
        }
    }
}
