package dev.tweenery.shape.raster;

import java.util.Arrays;

/**
 * A Gaussian blur, as three box blurs on each axis. The boxes have fractional ends, so that the variance is exact and
 * a blur that grows does so smoothly.
 */
final class Blur {
    private static final double MAX_SIGMA = 500;
    private static final int BITS = 22;

    /** Two channels are blurred at once, one in each half of a long. */
    private static final long CHANNELS = 0xff000000ffL;

    private static final long HALF = (1L << (BITS - 1)) * 0x100000001L;

    private final Box area = new Box();
    private long[] line = new long[0];
    private long[] spare = new long[0];
    private int radius;
    private long weight;
    private long endWeight;

    /** How many pixels a blur spreads. */
    static int reach(double sigma) {
        return sigma > 0 ? 3 * (radius(Math.min(sigma, MAX_SIGMA)) + 1) : 0;
    }

    private static int radius(double sigma) {
        return (int) ((Math.sqrt(4 * sigma * sigma + 1) - 1) / 2);
    }

    /** Blurs every channel, or only alpha and green, which is all that a shadow or a mask needs. */
    void apply(Surface surface, double sigmaX, double sigmaY, boolean alphaOnly) {
        if (sigmaX > 0 && !surface.dirty.isEmpty()) {
            choose(sigmaX);
            for (int y = surface.dirty.top; y < surface.dirty.bottom; y++) {
                if (surface.start(y) < surface.end(y)) {
                    int from = Math.max(surface.start(y) - reach(sigmaX), surface.frame.left);
                    int to = Math.min(surface.end(y) + reach(sigmaX), surface.frame.right);
                    blurLine(surface.pixels, surface.row(y) + from, 1, to - from, alphaOnly);
                    surface.touch(y, from, to);
                }
            }
        }
        if (sigmaY > 0 && !surface.dirty.isEmpty()) {
            choose(sigmaY);
            area.set(surface.dirty);
            area.grow(0, reach(sigmaY));
            area.intersect(surface.frame);
            for (int x = area.left; x < area.right; x++) {
                blurLine(surface.pixels, surface.row(area.top) + x, surface.width(), area.height(), alphaOnly);
            }
            surface.touch(area);
        }
    }

    private void choose(double wanted) {
        double sigma = Math.min(wanted, MAX_SIGMA);
        double variance = sigma * sigma / 3;
        radius = radius(sigma);
        double r = radius;
        double end = (2 * r + 1) * (variance - r * (r + 1) / 3) / (2 * ((r + 1) * (r + 1) - variance));
        weight = (long) ((1 << BITS) / (2 * r + 1 + 2 * Math.max(end, 0)));
        endWeight = ((1 << BITS) - weight * (2 * radius + 1)) / 2;
    }

    private void blurLine(int[] pixels, int start, int stride, int count, boolean alphaOnly) {
        int step = radius + 1;
        int pad = 3 * step;
        if (line.length < count + 2 * pad) {
            line = new long[2 * (count + 2 * pad)];
            spare = new long[line.length];
        }
        for (int shift = alphaOnly ? 8 : 0; shift <= 8; shift += 8) {
            Arrays.fill(line, 0, pad, 0);
            Arrays.fill(line, pad + count, count + 2 * pad, 0);
            for (int i = 0, at = start; i < count; i++, at += stride) {
                long pair = Integer.toUnsignedLong(pixels[at]) >>> shift;
                line[pad + i] = (pair & 255) | ((pair & 0xff0000) << 16);
            }
            box(line, spare, step, count + 2 * pad - step);
            box(spare, line, 2 * step, count + 2 * pad - 2 * step);
            box(line, spare, pad, count + pad);
            int others = ~(0x00ff00ff << shift);
            for (int i = 0, at = start; i < count; i++, at += stride) {
                long pair = spare[pad + i];
                pixels[at] = (pixels[at] & others) | ((int) (pair | (pair >>> 16)) << shift);
            }
        }
    }

    private void box(long[] in, long[] out, int from, int to) {
        int r = radius;
        long sum = 0;
        for (int i = from - r; i <= from + r; i++) {
            sum += in[i];
        }
        long before = in[from - r - 1];
        for (int i = from; i < to; i++) {
            long after = in[i + r + 1];
            out[i] = ((sum * weight + (before + after) * endWeight + HALF) >>> BITS) & CHANNELS;
            before = in[i - r];
            sum += after - before;
        }
    }
}
