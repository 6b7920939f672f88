package dev.tweenery.color;

/** The sRGB transfer function and its 8-bit form. The 8-bit conversions go by table, since they run on every frame. */
final class Srgb {
    /** A cell is narrower than the least gap between two levels, so it holds at most one boundary. */
    private static final int CELLS = 4096;

    private static final double[] LINEAR_OF_LEVEL = new double[256];
    /** The linear light at which each level gives way to the next. */
    private static final double[] BOUNDARY = new double[256];

    private static final byte[] LEVEL_OF_CELL = new byte[CELLS + 1];

    static {
        for (int level = 0; level < 256; level++) {
            LINEAR_OF_LEVEL[level] = toLinear(level / 255.0);
            BOUNDARY[level] = toLinear((level + 0.5) / 255);
        }
        int level = 0;
        for (int cell = 0; cell <= CELLS; cell++) {
            if ((double) cell / CELLS >= BOUNDARY[level]) {
                level++;
            }
            LEVEL_OF_CELL[cell] = (byte) level;
        }
    }

    private Srgb() {}

    static double toLinear(double encoded) {
        return encoded <= 0.04045 ? encoded / 12.92 : Math.pow((encoded + 0.055) / 1.055, 2.4);
    }

    /** As {@link #toLinear}, for a channel in 0..1. Most are whole levels, which need no power. */
    static double channelToLinear(double channel) {
        int level = toByte(channel);
        return level / 255.0 == channel ? LINEAR_OF_LEVEL[level] : toLinear(channel);
    }

    static double fromLinear(double linear) {
        if (linear >= 1) {
            return 1;
        }
        return linear <= 0.0031308 ? linear * 12.92 : 1.055 * Math.pow(linear, 1 / 2.4) - 0.055;
    }

    static double channel(int argb, int shift) {
        return ((argb >>> shift) & 0xFF) / 255.0;
    }

    static double linearChannel(int argb, int shift) {
        return LINEAR_OF_LEVEL[(argb >>> shift) & 0xFF];
    }

    static int toByte(double channel) {
        return Math.max(0, Math.min(255, (int) (channel * 255 + 0.5)));
    }

    static int linearToByte(double linear) {
        int level = LEVEL_OF_CELL[Math.max(0, Math.min(CELLS, (int) (linear * CELLS)))] & 0xFF;
        return Math.min(255, level + (linear >= BOUNDARY[level] ? 1 : 0));
    }

    static int packLinear(double red, double green, double blue, int alpha) {
        return pack(linearToByte(red), linearToByte(green), linearToByte(blue), alpha);
    }

    static int pack(int red, int green, int blue, int alpha) {
        return (alpha << 24) | (red << 16) | (green << 8) | blue;
    }

    /** Into 0..1, with NaN as 0. */
    static double clamp(double channel) {
        return channel > 0 ? Math.min(channel, 1) : 0;
    }
}
