package dev.tweenery.react.swing.paint;

import java.awt.image.BufferedImage;
import java.awt.image.DataBufferInt;
import java.awt.image.DirectColorModel;
import java.awt.image.Raster;
import java.awt.image.WritableRaster;

/** Arithmetic on ARGB pixels, two channels at a time. */
final class Pixels {
    static final DirectColorModel MODEL =
            (DirectColorModel) new BufferedImage(1, 1, BufferedImage.TYPE_INT_ARGB_PRE).getColorModel();

    private static final int EVEN = 0x00ff00ff;

    private Pixels() {}

    /** Shares an array of rows. */
    static WritableRaster raster(int[] pixels, int width, int height) {
        return Raster.createPackedRaster(
                new DataBufferInt(pixels, width * height), width, height, width, MODEL.getMasks(), null);
    }

    /** Multiplies all four channels by a share of 255, rounding to the nearest. */
    static int scale(int pixel, int share) {
        int redBlue = (pixel & EVEN) * share + 0x00800080;
        int alphaGreen = (pixel >>> 8 & EVEN) * share + 0x00800080;
        return ((redBlue + (redBlue >>> 8 & EVEN)) >>> 8 & EVEN) | ((alphaGreen + (alphaGreen >>> 8 & EVEN)) & ~EVEN);
    }

    /** Goes a share of 256 of the way from one pixel to another. */
    static int mix(int from, int to, int share) {
        int redBlue = (from & EVEN) * (256 - share) + (to & EVEN) * share + 0x00800080;
        int alphaGreen = (from >>> 8 & EVEN) * (256 - share) + (to >>> 8 & EVEN) * share + 0x00800080;
        return (redBlue >>> 8 & EVEN) | (alphaGreen & ~EVEN);
    }

    static int premultiply(int color) {
        return scale(color | 0xff000000, color >>> 24);
    }

    /** Multiplies the alpha of a straight colour. */
    static int fade(int color, double opacity) {
        return ((int) Math.round((color >>> 24) * opacity) << 24) | (color & 0xffffff);
    }
}
