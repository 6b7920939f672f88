package dev.tweenery.color;

import dev.tweenery.check.Require;

/**
 * An sRGB colour with straight (not premultiplied) alpha. Every channel is from 0 to 1.
 *
 * @param red the red channel
 * @param green the green channel
 * @param blue the blue channel
 * @param alpha the opacity
 */
public record Rgba(double red, double green, double blue, double alpha) {
    /** Refuses a channel outside 0..1. */
    public Rgba {
        Require.between("red", red, 0, 1);
        Require.between("green", green, 0, 1);
        Require.between("blue", blue, 0, 1);
        Require.between("alpha", alpha, 0, 1);
    }

    /** The colour {@code 0xAARRGGBB}. */
    public static Rgba ofArgb(int argb) {
        return new Rgba(Srgb.channel(argb, 16), Srgb.channel(argb, 8), Srgb.channel(argb, 0), Srgb.channel(argb, 24));
    }

    /** Packs channels in 0..1 as {@code 0xAARRGGBB}. Each is clamped and rounded, and NaN counts as 0. */
    public static int packArgb(double red, double green, double blue, double alpha) {
        return Srgb.pack(Srgb.toByte(red), Srgb.toByte(green), Srgb.toByte(blue), Srgb.toByte(alpha));
    }

    /** The nearest {@code 0xAARRGGBB}. */
    public int toArgb() {
        return packArgb(red, green, blue, alpha);
    }
}
