package dev.tweenery.lottie;

/** Turns Lottie's channels, which run from 0 to 1, into ARGB. */
final class Colors {
    /** In place of an ARGB colour held in a {@code long}: the file's own colours are kept. */
    static final long OWN = -1;

    private Colors() {}

    static double unit(double value) {
        return value > 1 ? 1 : value > 0 ? value : 0;
    }

    static int argb(double alpha, double red, double green, double blue) {
        return channel(alpha) << 24 | channel(red) << 16 | channel(green) << 8 | channel(blue);
    }

    static int opaque(double[] rgb) {
        return argb(1, rgb[0], rgb[1], rgb[2]);
    }

    static int faded(int argb, double opacity) {
        return channel((argb >>> 24) / 255.0 * opacity) << 24 | (argb & 0xffffff);
    }

    private static int channel(double value) {
        return (int) (unit(value) * 255 + 0.5);
    }
}
