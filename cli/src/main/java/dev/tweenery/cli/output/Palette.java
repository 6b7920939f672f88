package dev.tweenery.cli.output;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.Map;

/**
 * Reduces an image to 255 of its own colours and transparency.
 *
 * <p>The JDK's encoder can do this itself, but it averages neighbouring colours. A background that a moving shape
 * uncovers then comes back slightly off, and the shape leaves a trail. Here flat areas keep their exact colour.
 */
final class Palette {
    private static final int SIZE = 256;

    /** One colour of the image, and the nearest entry of the palette so far. */
    private static final class Shade {
        final int rgb;
        long pixels;
        int distance = 3 * 256 * 256;
        int entry;

        Shade(int rgb) {
            this.rgb = rgb;
        }
    }

    private Palette() {}

    /** Each pixel must be opaque or 0. Entry 0 is the transparent one. */
    static BufferedImage index(int[] pixels, int width, int height) {
        Map<Integer, Shade> shades = new LinkedHashMap<>();
        for (int start = 0, end; start < pixels.length; start = end) {
            end = endOfRun(pixels, start);
            if (pixels[start] != 0) {
                shades.computeIfAbsent(pixels[start], Shade::new).pixels += end - start;
            }
        }
        int[] colors = choose(shades.values().toArray(Shade[]::new));
        BufferedImage image = new BufferedImage(
                width,
                height,
                BufferedImage.TYPE_BYTE_INDEXED,
                new IndexColorModel(8, SIZE, colors, 0, false, 0, DataBuffer.TYPE_BYTE));
        byte[] entries = ((DataBufferByte) image.getRaster().getDataBuffer()).getData();
        for (int start = 0, end; start < pixels.length; start = end) {
            end = endOfRun(pixels, start);
            Shade shade = shades.get(pixels[start]);
            if (shade != null) {
                Arrays.fill(entries, start, end, (byte) shade.entry);
            }
        }
        return image;
    }

    /** Each entry goes to the colour whose pixels together are worst served by the entries before it. */
    private static int[] choose(Shade[] shades) {
        int[] colors = new int[SIZE];
        for (int entry = 1; entry < SIZE && entry <= shades.length; entry++) {
            Shade worst = shades[0];
            for (Shade shade : shades) {
                if (shade.pixels * shade.distance > worst.pixels * worst.distance) {
                    worst = shade;
                }
            }
            colors[entry] = worst.rgb;
            for (Shade shade : shades) {
                int distance = squaredDistance(shade.rgb, worst.rgb);
                if (distance < shade.distance) {
                    shade.distance = distance;
                    shade.entry = entry;
                }
            }
        }
        return colors;
    }

    private static int squaredDistance(int a, int b) {
        int red = ((a >> 16) & 255) - ((b >> 16) & 255);
        int green = ((a >> 8) & 255) - ((b >> 8) & 255);
        int blue = (a & 255) - (b & 255);
        return red * red + green * green + blue * blue;
    }

    private static int endOfRun(int[] pixels, int start) {
        int end = start + 1;
        while (end < pixels.length && pixels[end] == pixels[start]) {
            end++;
        }
        return end;
    }
}
