package dev.tweenery.cli.output;

import java.awt.Rectangle;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Reduces each frame to what it changes, which is most of what makes an animated image small and quick to write. */
final class FrameDiffer {
    /** The smallest rectangle that holds a frame's changes. Its unchanged pixels are transparent. */
    record Patch(int x, int y, BufferedImage image) {}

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
        int[] recycled = previous;
        previous = current;
        current = frame.getRGB(0, 0, width, height, recycled, 0, width);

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
        BufferedImage image = new BufferedImage(changed.width, changed.height, BufferedImage.TYPE_INT_ARGB);
        image.getRaster().setDataElements(0, 0, changed.width, changed.height, pixels);
        return new Patch(changed.x, changed.y, image);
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
