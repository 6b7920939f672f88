package dev.tweenery.color;

import dev.tweenery.check.Require;
import dev.tweenery.interpolation.Mix;

/**
 * Where colours are mixed. A space turns a colour into four numbers, the last being alpha, that can each be animated
 * by itself: {@link #encode(Rgba, double[]) encode} both ends, {@link #align} them, move the numbers, and {@link
 * #decode(double[]) decode} the result. Whatever the numbers come to, the colour is in range; what sRGB cannot show is clipped.
 *
 * <p>All but {@link #STRAIGHT_SRGB} are premultiplied, as in CSS, so a transparent end lends no colour to the mix.
 */
public enum ColorSpace {
    /** Lightness, a and b: even to the eye, with no dark or muddy middle. The default. */
    OKLAB,
    /** Lightness, chroma and hue in radians: goes the shorter way round the hues, and stays vivid. */
    OKLCH,
    /** Red, green and blue as they are stored. */
    SRGB,
    /** Red, green and blue in proportion to light, as when two lamps cross-fade. */
    LINEAR_SRGB,
    /** Red, green and blue with no regard to alpha, as in Flutter and React Native. */
    STRAIGHT_SRGB;

    /** Above the rounding error in a grey's chroma, and far below the chroma of any other 8-bit colour. */
    private static final double GREY_CHROMA = 1e-5;

    private static final double TURN = 2 * Math.PI;

    /** Writes a colour's four numbers. Nothing is allocated. */
    public void encode(Rgba color, double[] components) {
        if (isFromLinear()) {
            double red = Srgb.channelToLinear(color.red());
            store(
                    red,
                    Srgb.channelToLinear(color.green()),
                    Srgb.channelToLinear(color.blue()),
                    color.alpha(),
                    components);
        } else {
            store(color.red(), color.green(), color.blue(), color.alpha(), components);
        }
    }

    /** Writes the four numbers of {@code 0xAARRGGBB}. Nothing is allocated. */
    public void encode(int argb, double[] components) {
        store(channel(argb, 16), channel(argb, 8), channel(argb, 0), Srgb.channel(argb, 24), components);
    }

    /**
     * Adjusts two encoded colours, without changing what they show, so that mixing them number by number is right. In
     * {@link #OKLCH} a grey takes the other's hue, and {@code to} comes within half a turn of {@code from}. The other
     * spaces need nothing.
     */
    public void align(double[] from, double[] to) {
        if (this != OKLCH) {
            return;
        }
        if (isGrey(to)) {
            to[2] = from[2];
        } else if (isGrey(from)) {
            from[2] = to[2];
        } else {
            to[2] -= TURN * Math.rint((to[2] - from[2]) / TURN);
        }
    }

    /** The colour that four numbers stand for. */
    public Rgba decode(double[] components) {
        return new Rgba(decode(components, 0), decode(components, 1), decode(components, 2), decode(components, 3));
    }

    /** One channel of that colour: 0 is red, 1 green, 2 blue and 3 alpha. Nothing is allocated. */
    public double decode(double[] components, int channel) {
        double scale = unpremultiplier(components);
        double x = components[0] * scale;
        double y = second(components) * scale;
        double z = third(components) * scale;
        return switch (channel) {
            case 0 -> toChannel(red(x, y, z));
            case 1 -> toChannel(green(x, y, z));
            case 2 -> toChannel(blue(x, y, z));
            case 3 -> Srgb.clamp(components[3]);
            default -> throw Require.refusal("channel", "between 0 and 3", channel);
        };
    }

    /** The {@code 0xAARRGGBB} that four numbers stand for. Nothing is allocated. */
    public int toArgb(double[] components) {
        double scale = unpremultiplier(components);
        double x = components[0] * scale;
        double y = second(components) * scale;
        double z = third(components) * scale;
        int alpha = components[3] == 1 ? 255 : Srgb.toByte(components[3]);
        // The space is asked once, and not for each channel, since this runs for every colour in every frame.
        if (isPerceptual()) {
            return Srgb.packLinear(Oklab.red(x, y, z), Oklab.green(x, y, z), Oklab.blue(x, y, z), alpha);
        }
        return this == LINEAR_SRGB
                ? Srgb.packLinear(x, y, z, alpha)
                : Srgb.pack(Srgb.toByte(x), Srgb.toByte(y), Srgb.toByte(z), alpha);
    }

    /** The colour a share of the way between two others: exactly those at 0 and 1. The share may overshoot. */
    public Rgba mix(Rgba from, Rgba to, double t) {
        if (Require.finite("t", t) == 0 || from.equals(to)) {
            return from;
        }
        if (t == 1) {
            return to;
        }
        double[] mixed = new double[4];
        double[] end = new double[4];
        encode(from, mixed);
        encode(to, end);
        align(mixed, end);
        Mix.into(mixed, mixed, end, t);
        return decode(mixed);
    }

    private void store(double red, double green, double blue, double alpha, double[] components) {
        if (isPerceptual()) {
            Oklab.fromLinear(red, green, blue, components);
        } else {
            components[0] = red;
            components[1] = green;
            components[2] = blue;
        }
        double weight = this == STRAIGHT_SRGB ? 1 : alpha;
        double y = components[1];
        double z = components[2];
        components[0] *= weight;
        components[1] = (this == OKLCH ? Math.sqrt(y * y + z * z) : y) * weight;
        components[2] = this == OKLCH ? Math.atan2(z, y) : z * weight;
        components[3] = alpha;
    }

    private double unpremultiplier(double[] components) {
        if (this == STRAIGHT_SRGB || components[3] == 1) {
            return 1;
        }
        return components[3] > 0 ? 1 / components[3] : 0;
    }

    // A chroma that overshoots below zero is grey, not the opposite hue.
    private double second(double[] components) {
        return this == OKLCH ? Math.max(components[1], 0) * Math.cos(components[2]) : components[1];
    }

    private double third(double[] components) {
        return this == OKLCH ? Math.max(components[1], 0) * Math.sin(components[2]) : components[2];
    }

    private double red(double x, double y, double z) {
        return isPerceptual() ? Oklab.red(x, y, z) : x;
    }

    private double green(double x, double y, double z) {
        return isPerceptual() ? Oklab.green(x, y, z) : y;
    }

    private double blue(double x, double y, double z) {
        return isPerceptual() ? Oklab.blue(x, y, z) : z;
    }

    private double channel(int argb, int shift) {
        return isFromLinear() ? Srgb.linearChannel(argb, shift) : Srgb.channel(argb, shift);
    }

    private double toChannel(double value) {
        return Srgb.clamp(isFromLinear() ? Srgb.fromLinear(value) : value);
    }

    private boolean isPerceptual() {
        return this == OKLAB || this == OKLCH;
    }

    private boolean isFromLinear() {
        return isPerceptual() || this == LINEAR_SRGB;
    }

    private static boolean isGrey(double[] lch) {
        return lch[1] <= GREY_CHROMA * lch[3];
    }
}
