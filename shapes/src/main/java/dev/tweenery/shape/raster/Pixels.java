package dev.tweenery.shape.raster;

/**
 * Arithmetic on premultiplied pixels, two channels to a multiplication. Shares run from 0 to 256.
 *
 * <p>The loops have no branches and use one index for both arrays, because only then does the JIT vectorise them.
 */
final class Pixels {
    private static final int EVEN = 0x00ff00ff;

    private Pixels() {}

    static int share(double fraction) {
        return (int) (Geometry.unit(fraction) * 256 + 0.5);
    }

    static int scale(int pixel, int share) {
        return ((((pixel & EVEN) * share) >>> 8) & EVEN) | ((((pixel >>> 8) & EVEN) * share) & ~EVEN);
    }

    static int over(int source, int backdrop) {
        return source + scale(backdrop, 256 - (source >>> 24));
    }

    static int mix(int from, int to, int share) {
        int even = (from & EVEN) * (256 - share) + (to & EVEN) * share + 0x00800080;
        int odd = ((from >>> 8) & EVEN) * (256 - share) + ((to >>> 8) & EVEN) * share + 0x00800080;
        return ((even >>> 8) & EVEN) | (odd & ~EVEN);
    }

    /** Multiplies every channel by an alpha of 0 to 255, rounding to the nearest. */
    static int times(int pixel, int alpha) {
        int even = (pixel & EVEN) * alpha + 0x00800080;
        int odd = ((pixel >>> 8) & EVEN) * alpha + 0x00800080;
        return (((even + ((even >>> 8) & EVEN)) >>> 8) & EVEN) | ((odd + ((odd >>> 8) & EVEN)) & ~EVEN);
    }

    static int premultiply(int argb) {
        return times(argb | 0xff000000, argb >>> 24);
    }

    static int unpremultiply(int pixel) {
        int alpha = pixel >>> 24;
        if (alpha == 0 || alpha == 255) {
            return pixel;
        }
        int argb = alpha << 24;
        for (int shift = 0; shift < 24; shift += 8) {
            argb |= Math.min(255, (((pixel >> shift) & 255) * 255 + alpha / 2) / alpha) << shift;
        }
        return argb;
    }

    /** The brightness by Rec. 709, from 0 to 255. */
    static int luma(int pixel) {
        return (((pixel >> 16) & 255) * 54 + ((pixel >> 8) & 255) * 183 + (pixel & 255) * 19) >> 8;
    }

    static void colorOver(int color, int[] pixels, int from, int to) {
        int rest = 256 - (color >>> 24);
        for (int i = from; i < to; i++) {
            pixels[i] = color + scale(pixels[i], rest);
        }
    }

    static void allOver(int[] source, int[] pixels, int from, int to) {
        for (int i = from; i < to; i++) {
            pixels[i] = over(source[i], pixels[i]);
        }
    }

    static void scaleAll(int[] pixels, int from, int to, int share) {
        for (int i = from; i < to; i++) {
            pixels[i] = scale(pixels[i], share);
        }
    }

    /** Scales pixels by the alpha of a matte, whose bits are first flipped where {@code flip} has one. */
    static void scaleByAlpha(int[] matte, int flip, int[] pixels, int from, int to) {
        for (int i = from; i < to; i++) {
            pixels[i] = scale(pixels[i], ((matte[i] ^ flip) >>> 24) + 1);
        }
    }

    static void lumaToAlpha(int[] pixels, int from, int to) {
        for (int i = from; i < to; i++) {
            pixels[i] = luma(pixels[i]) << 24;
        }
    }
}
