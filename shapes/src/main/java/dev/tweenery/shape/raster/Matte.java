package dev.tweenery.shape.raster;

/** How one picture decides how much of another shows. */
public enum Matte {
    /** It shows where the matte is opaque. */
    ALPHA,
    /** It shows where the matte is transparent. */
    ALPHA_INVERTED,
    /** It shows where the matte is bright. */
    LUMA,
    /** It shows where the matte is dark or transparent. */
    LUMA_INVERTED
}
