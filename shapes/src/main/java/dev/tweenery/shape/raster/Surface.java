package dev.tweenery.shape.raster;

import java.util.Arrays;

/** A picture in premultiplied ARGB, row by row from the top, which knows where it has been drawn on. */
public final class Surface {
    /** The most pixels that a surface may have on a side. */
    public static final int MAX_SIDE = 16_384;

    int[] pixels;

    /** Where the pixels lie. Only a layer starts anywhere but at the origin. */
    final Box frame = new Box();

    final Box dirty = new Box();

    /** For each row, where what was drawn starts and ends. Both are 0 in a clean row. */
    private int[] extents;

    /**
     * Makes a transparent surface.
     *
     * @throws IllegalArgumentException if a side is negative or longer than {@link #MAX_SIDE}
     */
    public Surface(int width, int height) {
        this(width, height, new int[area(width, height)]);
        forget();
    }

    /**
     * Draws into, or from, an array of premultiplied pixels, which is not copied.
     *
     * @throws IllegalArgumentException if a side is negative or longer than {@link #MAX_SIDE}, or the array too short
     */
    public Surface(int width, int height, int[] pixels) {
        if (pixels.length < area(width, height)) {
            throw new IllegalArgumentException(
                    "A surface of " + width + " by " + height + " needs more than " + pixels.length + " pixels");
        }
        this.pixels = pixels;
        frame.set(0, 0, width, height);
        extents = new int[2 * height];
        invalidate();
    }

    /** Makes a surface from a copy of pixels that are not premultiplied. */
    public static Surface fromArgb(int width, int height, int[] argb) {
        Surface surface = new Surface(width, height, argb.clone());
        for (int i = 0; i < argb.length; i++) {
            surface.pixels[i] = Pixels.premultiply(argb[i]);
        }
        return surface;
    }

    private static int area(int width, int height) {
        if (width < 0 || height < 0 || width > MAX_SIDE || height > MAX_SIDE) {
            throw new IllegalArgumentException(
                    "A surface's sides must be from 0 to " + MAX_SIDE + ", but were " + width + " by " + height);
        }
        return width * height;
    }

    /** Returns the width in pixels. */
    public int width() {
        return frame.width();
    }

    /** Returns the height in pixels. */
    public int height() {
        return frame.height();
    }

    /** Returns the pixels themselves. Call {@link #invalidate} after writing to them. */
    public int[] pixels() {
        return pixels;
    }

    /** Returns one pixel, not premultiplied. */
    public int argb(int x, int y) {
        return Pixels.unpremultiply(pixels[row(y) + x]);
    }

    /** Makes the surface transparent, at the cost of only what was drawn. */
    public void clear() {
        for (int y = dirty.top; y < dirty.bottom; y++) {
            if (start(y) < end(y)) {
                Arrays.fill(pixels, row(y) + start(y), row(y) + end(y), 0);
            }
        }
        forget();
    }

    /** Counts every pixel as drawn on. */
    public void invalidate() {
        touch(frame);
    }

    /** Returns the first column drawn on since the surface was cleared. All four bounds are 0 if there is none. */
    public int dirtyLeft() {
        return dirty.left;
    }

    /** Returns the first row drawn on. */
    public int dirtyTop() {
        return dirty.top;
    }

    /** Returns the column after the last one drawn on. */
    public int dirtyRight() {
        return dirty.right;
    }

    /** Returns the row after the last one drawn on. */
    public int dirtyBottom() {
        return dirty.bottom;
    }

    /** The index that x is added to, for a pixel of a row. */
    int row(int y) {
        return (y - frame.top) * frame.width() - frame.left;
    }

    int start(int y) {
        return extents[2 * (y - frame.top)];
    }

    int end(int y) {
        return extents[2 * (y - frame.top) + 1];
    }

    void touch(int y, int from, int to) {
        int i = 2 * (y - frame.top);
        boolean clean = extents[i] == extents[i + 1];
        extents[i] = clean ? from : Math.min(extents[i], from);
        extents[i + 1] = clean ? to : Math.max(extents[i + 1], to);
        dirty.include(from, y, to, y + 1);
    }

    void touch(Box box) {
        for (int y = box.top; y < box.bottom && !box.isEmpty(); y++) {
            touch(y, box.left, box.right);
        }
    }

    /** Clears what lies outside a stretch of a row. */
    void keep(int y, int from, int to) {
        int start = start(y);
        int end = end(y);
        if (start < end) {
            int left = Math.min(Math.max(from, start), end);
            int right = Math.max(Math.min(to, end), left);
            Arrays.fill(pixels, row(y) + start, row(y) + left, 0);
            Arrays.fill(pixels, row(y) + right, row(y) + end, 0);
            extents[2 * (y - frame.top)] = left < right ? left : 0;
            extents[2 * (y - frame.top) + 1] = left < right ? right : 0;
        }
    }

    /** Moves and resizes a surface that is clear. */
    void reframe(Box box) {
        frame.set(box);
        if (pixels.length < box.width() * box.height()) {
            pixels = new int[box.width() * box.height()];
        }
        if (extents.length < 2 * box.height()) {
            extents = new int[2 * box.height()];
        }
    }

    private void forget() {
        if (!dirty.isEmpty()) {
            Arrays.fill(extents, 2 * (dirty.top - frame.top), 2 * (dirty.bottom - frame.top), 0);
        }
        dirty.set(0, 0, 0, 0);
    }
}
