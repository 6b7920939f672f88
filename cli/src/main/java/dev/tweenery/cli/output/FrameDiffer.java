package dev.tweenery.cli.output;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reduces each frame to what it changes, which is most of what makes an animated image small and quick to write. */
final class FrameDiffer {
    /** The smallest rectangle that holds a frame's changes, and its ARGB pixels: 0 where they are unchanged. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    record Patch(Rectangle area, int[] pixels) {}

    private final int width;
    private final int height;
    private int[] previous;
    private int[] current;

    FrameDiffer(int width, int height) {
        this.width = width;
        this.height = height;
        // Transparent, so that every pixel of the first frame differs.
        previous = new int[width * height];
        current = new int[width * height];
    }

    /** What changed since the last call, or null if nothing did. */
    @Nullable
    Patch next(BufferedImage frame) {
        if (frame.getWidth() != width || frame.getHeight() != height) {
            throw new IllegalArgumentException("every frame must be " + width + "x" + height + ", but one was "
                    + frame.getWidth() + "x" + frame.getHeight());
        }
        if (frame.getType() != BufferedImage.TYPE_INT_RGB) {
            throw new IllegalArgumentException("a frame must be of TYPE_INT_RGB, but its type was " + frame.getType());
        }
        int[] recycled = previous;
        previous = current;
        current = recycled;
        frame.getRaster().getDataElements(0, 0, width, height, current);
        for (int i = 0; i < current.length; i++) {
            current[i] |= 0xff000000;
        }

        Rectangle changed = changedArea();
        if (changed.isEmpty()) {
            return null;
        }
        int[] pixels = new int[changed.width * changed.height];
        for (int y = 0; y < changed.height; y++) {
            for (int x = 0; x < changed.width; x++) {
                int at = (changed.y + y) * width + changed.x + x;
                pixels[y * changed.width + x] = current[at] == previous[at] ? 0 : current[at];
            }
        }
        return new Patch(changed, pixels);
    }

    private Rectangle changedArea() {
        Rectangle area = new Rectangle(0, 0, -1, -1);
        for (int y = 0, row = 0; y < height; y++, row += width) {
            int first = Arrays.mismatch(current, row, row + width, previous, row, row + width);
            if (first >= 0) {
                int last = width - 1;
                while (current[row + last] == previous[row + last]) {
                    last--;
                }
                area.add(new Rectangle(first, y, last - first + 1, 1));
            }
        }
        return area;
    }
}
