package dev.tweenery.react.image;

import dev.tweenery.react.view.Bitmap;
import dev.tweenery.react.view.DecodedImage;

/** Makes a bitmap of a decoded image, a row at a time. Each pixel is the mean of those that it stands for. */
final class Shrinker {
    private Shrinker() {}

    /** The size is the one given, unless the image is smaller. */
    static Bitmap shrink(DecodedImage image, int mostWidth, int mostHeight) {
        int width = Math.min(mostWidth, image.width());
        int height = Math.min(mostHeight, image.height());
        int[] pixels = new int[width * height];
        int[] row = new int[image.width()];
        int[] columns = edges(image.width(), width);
        int[] rows = edges(image.height(), height);
        long[] sums = new long[4 * width];
        for (int y = 0; y < height; y++) {
            for (int from = rows[y]; from < rows[y + 1]; from++) {
                image.readRow(from, row);
                add(row, columns, sums);
            }
            for (int x = 0; x < width; x++) {
                long whole = 255L * (rows[y + 1] - rows[y]) * (columns[x + 1] - columns[x]);
                int pixel = 0;
                for (int channel = 4 * x; channel < 4 * x + 4; channel++) {
                    pixel = pixel << 8 | (int) ((sums[channel] + whole / 2) / whole);
                    sums[channel] = 0;
                }
                pixels[y * width + x] = pixel;
            }
        }
        return new Bitmap(width, height, pixels);
    }

    /** Colours are weighted by their alpha, which premultiplies them and keeps clear pixels from darkening an edge. */
    private static void add(int[] row, int[] columns, long[] sums) {
        for (int x = 0; x + 1 < columns.length; x++) {
            for (int from = columns[x]; from < columns[x + 1]; from++) {
                int pixel = row[from];
                long alpha = (pixel >> 24) & 0xffL;
                sums[4 * x] += alpha * 255;
                sums[4 * x + 1] += alpha * (pixel >> 16 & 0xff);
                sums[4 * x + 2] += alpha * (pixel >> 8 & 0xff);
                sums[4 * x + 3] += alpha * (pixel & 0xff);
            }
        }
    }

    private static int[] edges(int length, int parts) {
        int[] edges = new int[parts + 1];
        for (int i = 0; i <= parts; i++) {
            edges[i] = (int) Math.round((double) i * length / parts);
        }
        return edges;
    }
}
