package dev.tweenery.shape.raster;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Works out the pixels of a gradient or an image. */
final class Shader {
    private static final int LAST = 1023;
    private static final double MAX_FOCUS = 0.999;

    /** One, in the fixed point that steps along a row. */
    private static final double ONE = 1L << 24;

    private final int[] ramp = new int[LAST + 1];

    /** From the surface's pixels to the image's, to a line from 0 to 1, or to a unit circle with the focus at 0. */
    private final Matrix inverse = new Matrix();

    private Brush.Kind kind = Brush.Kind.LINEAR;
    private @Nullable Surface image;
    private int imageShare;
    private double centreX;
    private double centreY;
    private float[] counting = new float[0];
    private float[] distances = new float[0];

    /** Whether every pixel that this gives is opaque. */
    boolean opaque;

    /** Returns false if the brush paints nothing. */
    boolean set(Brush brush, Matrix matrix, double opacity) {
        kind = brush.kind;
        image = brush.image;
        if (!inverse.set(matrix).concat(brush.transform).invert()) {
            return false;
        }
        if (brush.image != null) {
            opaque = false;
            imageShare = Pixels.share(opacity);
            return !brush.image.frame.isEmpty();
        }
        if (brush.stops == 0) {
            return false;
        }
        fillRamp(brush, opacity);
        double dx = brush.x1 - brush.x0;
        double dy = brush.y1 - brush.y0;
        inverse.set(matrix).concat(brush.transform);
        if (kind == Brush.Kind.LINEAR) {
            inverse.concat(dx, dy, -dy, dx, brush.x0, brush.y0);
        } else {
            double radius = Math.max(brush.radius, 0);
            double reach = Math.max(radius, Geometry.length(dx, dy) / MAX_FOCUS);
            centreX = -dx / reach;
            centreY = -dy / reach;
            inverse.translate(brush.x0, brush.y0).scale(radius, radius).translate(-centreX, -centreY);
        }
        if (!inverse.invert()) {
            // A gradient of no length is all its last colour.
            kind = Brush.Kind.LINEAR;
            inverse.set(0, 0, 0, 0, 1, 0);
        }
        return true;
    }

    private void fillRamp(Brush brush, double opacity) {
        int alpha = (int) (opacity * 255 + 0.5);
        int common = -1;
        int at = 0;
        for (int s = 0; s < brush.stops; s++) {
            int from = brush.colors[Math.max(s - 1, 0)];
            int to = brush.colors[s];
            int end = (int) (brush.offsets[s] * LAST + 0.5);
            int step = (256 << 16) / Math.max(end - at, 1);
            for (int share = 1 << 15; at < end; at++, share += step) {
                ramp[at] = Pixels.mix(from, to, share >> 16);
            }
            common &= to;
        }
        Arrays.fill(ramp, at, LAST + 1, brush.colors[brush.stops - 1]);
        opaque = alpha == 255 && common >>> 24 == 255;
        for (int i = 0; i <= LAST && !opaque; i++) {
            ramp[i] = Pixels.times(Pixels.premultiply(ramp[i]), alpha);
        }
    }

    /** Writes the pixels of a stretch of a row into an array, from an index. */
    void shade(int x, int y, int count, int[] out, int at) {
        double u = inverse.x(x + 0.5, y + 0.5);
        double v = inverse.y(x + 0.5, y + 0.5);
        if (image != null) {
            sample(image, u, v, count, out, at);
        } else if (kind == Brush.Kind.LINEAR) {
            linear(u, count, out, at);
        } else {
            radial(u, v, count, out, at);
        }
    }

    private void linear(double start, int count, int[] out, int at) {
        int[] colors = ramp;
        long position = (long) ((start * LAST + 0.5) * ONE);
        long step = (long) (inverse.a * LAST * ONE);
        for (int i = at; i < at + count; i++, position += step) {
            long index = position >> 24;
            out[i] = colors[index < 0 ? 0 : index > LAST ? LAST : (int) index];
        }
    }

    /** A point p is on the circle of radius t about t times the centre c, which is a quadratic in t. */
    private void radial(double u, double v, int count, int[] out, int at) {
        if (counting.length < count) {
            counting = new float[2 * count];
            distances = new float[2 * count];
            for (int i = 0; i < counting.length; i++) {
                counting[i] = i;
            }
        }
        // With the axes turned so that c lies along the first, the root is a plain distance.
        double offset = Geometry.length(centreX, centreY);
        double cos = offset > 0 ? centreX / offset : 1;
        double sin = offset > 0 ? centreY / offset : 0;
        double along = LAST / (1 - offset * offset);
        double across = Math.sqrt(LAST * along);
        distances(
                (float) ((u * cos + v * sin) * along),
                (float) ((inverse.a * cos + inverse.b * sin) * along),
                (float) ((v * cos - u * sin) * across),
                (float) ((inverse.b * cos - inverse.a * sin) * across),
                (float) offset,
                count);
        int[] colors = ramp;
        float[] found = distances;
        for (int i = 0; i < count; i++) {
            out[at + i] = colors[Math.min((int) found[i], LAST) & LAST];
        }
    }

    private void distances(float p0, float dp, float q0, float dq, float offset, int count) {
        float[] steps = counting;
        float[] found = distances;
        for (int i = 0; i < count; i++) {
            float p = p0 + dp * steps[i];
            float q = q0 + dq * steps[i];
            found[i] = (float) Math.sqrt(p * p + q * q) - p * offset + 0.5f;
        }
    }

    private void sample(Surface source, double startU, double startV, int count, int[] out, int at) {
        int[] pixels = source.pixels;
        int width = source.width();
        long lastU = (long) (width - 1) << 24;
        long lastV = (long) (source.height() - 1) << 24;
        long u = (long) ((startU - 0.5) * ONE) + (1 << 15);
        long v = (long) ((startV - 0.5) * ONE) + (1 << 15);
        long du = (long) (inverse.a * ONE);
        long dv = (long) (inverse.b * ONE);
        for (int i = at; i < at + count; i++, u += du, v += dv) {
            int x = (int) ((u < 0 ? 0 : u > lastU ? lastU : u) >> 16);
            int y = (int) ((v < 0 ? 0 : v > lastV ? lastV : v) >> 16);
            int above = (y >> 8) * width + (x >> 8);
            int below = above + ((y & 255) == 0 ? 0 : width);
            int right = (x & 255) == 0 ? 0 : 1;
            int a = pixels[above];
            int b = pixels[above + right];
            int c = pixels[below];
            int d = pixels[below + right];
            boolean flat = ((a ^ b) | (a ^ c) | (a ^ d)) == 0;
            out[i] = flat ? a : Pixels.mix(Pixels.mix(a, b, x & 255), Pixels.mix(c, d, x & 255), y & 255);
        }
        if (imageShare < Runs.FULL) {
            Pixels.scaleAll(out, at, at + count, imageShare);
        }
    }
}
