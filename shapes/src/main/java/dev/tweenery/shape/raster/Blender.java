package dev.tweenery.shape.raster;

/** The blend modes, by the formulas of the W3C's Compositing and Blending. */
final class Blender {
    private final float[] source = new float[3];
    private final float[] backdrop = new float[3];
    private final float[] mixed = new float[3];

    void blend(BlendMode mode, int[] layer, int[] pixels, int from, int to) {
        if (mode == BlendMode.NORMAL) {
            Pixels.allOver(layer, pixels, from, to);
            return;
        }
        // Flat colour is the rule in vector art, so the last answer is usually the next.
        int lastAbove = 0;
        int lastBelow = 0;
        int result = 0;
        for (int i = from; i < to; i++) {
            int above = layer[i];
            int below = pixels[i];
            if (above != lastAbove || below != lastBelow) {
                result = above >>> 24 == 0 ? below : below >>> 24 == 0 ? above : blend(mode, above, below);
                lastAbove = above;
                lastBelow = below;
            }
            pixels[i] = result;
        }
    }

    private int blend(BlendMode mode, int above, int below) {
        int result = 0;
        if (mode == BlendMode.ADD) {
            for (int shift = 0; shift < 32; shift += 8) {
                result |= Math.min(255, ((above >>> shift) & 255) + ((below >>> shift) & 255)) << shift;
            }
            return result;
        }
        float sourceAlpha = above >>> 24;
        float backdropAlpha = below >>> 24;
        for (int c = 0; c < 3; c++) {
            source[c] = ((above >> (8 * c)) & 255) / sourceAlpha;
            backdrop[c] = ((below >> (8 * c)) & 255) / backdropAlpha;
        }
        switch (mode) {
            case HUE -> combine(source, saturation(backdrop), luminosity(backdrop));
            case SATURATION -> combine(backdrop, saturation(source), luminosity(backdrop));
            case COLOR -> combine(source, saturation(source), luminosity(backdrop));
            case LUMINOSITY -> combine(backdrop, saturation(backdrop), luminosity(source));
            default -> {
                for (int c = 0; c < 3; c++) {
                    mixed[c] = channel(mode, source[c], backdrop[c]);
                }
            }
        }
        float both = sourceAlpha * backdropAlpha / 255;
        int alpha = (int) (sourceAlpha + backdropAlpha - both + 0.5f);
        for (int c = 0; c < 3; c++) {
            float value = source[c] * (sourceAlpha - both) + backdrop[c] * (backdropAlpha - both) + mixed[c] * both;
            result |= Math.max(0, Math.min((int) (value + 0.5f), alpha)) << (8 * c);
        }
        return result | (alpha << 24);
    }

    private static float channel(BlendMode mode, float s, float b) {
        return switch (mode) {
            case MULTIPLY -> s * b;
            case SCREEN -> s + b - s * b;
            case OVERLAY -> hardLight(b, s);
            case DARKEN -> Math.min(s, b);
            case LIGHTEN -> Math.max(s, b);
            case COLOR_DODGE -> b == 0 ? 0 : s >= 1 ? 1 : Math.min(1, b / (1 - s));
            case COLOR_BURN -> b >= 1 ? 1 : s == 0 ? 0 : 1 - Math.min(1, (1 - b) / s);
            case HARD_LIGHT -> hardLight(s, b);
            case SOFT_LIGHT -> softLight(s, b);
            case DIFFERENCE -> Math.abs(s - b);
            case EXCLUSION -> s + b - 2 * s * b;
            default -> s;
        };
    }

    private static float hardLight(float s, float b) {
        return s <= 0.5f ? 2 * s * b : 1 - 2 * (1 - s) * (1 - b);
    }

    private static float softLight(float s, float b) {
        if (s <= 0.5f) {
            return b - (1 - 2 * s) * b * (1 - b);
        }
        float lifted = b <= 0.25f ? ((16 * b - 12) * b + 4) * b : (float) Math.sqrt(b);
        return b + (2 * s - 1) * (lifted - b);
    }

    /** Mixes the hue of a colour with a saturation and a luminosity, giving up saturation to stay in range. */
    private void combine(float[] hue, float saturation, float luminosity) {
        float range = saturation(hue);
        float centre = luminosity(hue);
        float gain = range > 0 ? saturation / range : 0;
        for (int c = 0; c < 3; c++) {
            float away = hue[c] - centre;
            if (away != 0) {
                gain = Math.min(gain, Math.abs((away > 0 ? 1 - luminosity : luminosity) / away));
            }
        }
        for (int c = 0; c < 3; c++) {
            mixed[c] = luminosity + (hue[c] - centre) * gain;
        }
    }

    private static float luminosity(float[] bgr) {
        return 0.11f * bgr[0] + 0.59f * bgr[1] + 0.3f * bgr[2];
    }

    private static float saturation(float[] bgr) {
        return Math.max(bgr[0], Math.max(bgr[1], bgr[2])) - Math.min(bgr[0], Math.min(bgr[1], bgr[2]));
    }
}
