package dev.tweenery.shape.raster;

/** How a layer's colours mix with those behind it, as in the W3C's Compositing and Blending. */
public enum BlendMode {
    /** The layer's colour. */
    NORMAL,
    /** The product, which darkens. */
    MULTIPLY,
    /** The product of the complements, which lightens. */
    SCREEN,
    /** Multiplies a dark backdrop and screens a light one. */
    OVERLAY,
    /** The darker of each channel. */
    DARKEN,
    /** The lighter of each channel. */
    LIGHTEN,
    /** Brightens the backdrop by the layer. */
    COLOR_DODGE,
    /** Darkens the backdrop by the layer. */
    COLOR_BURN,
    /** Multiplies by a dark layer and screens by a light one. */
    HARD_LIGHT,
    /** A gentler hard light. */
    SOFT_LIGHT,
    /** The darker taken from the lighter. */
    DIFFERENCE,
    /** A difference of lower contrast. */
    EXCLUSION,
    /** The layer's hue only. */
    HUE,
    /** The layer's saturation only. */
    SATURATION,
    /** The layer's hue and saturation. */
    COLOR,
    /** The layer's luminosity only. */
    LUMINOSITY,
    /** The sum, up to white. */
    ADD
}
