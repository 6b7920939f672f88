package dev.tweenery.shape.raster;

/** How a mask combines with those before it. */
public enum MaskMode {
    /** What either covers. */
    ADD,
    /** What they cover and this does not. */
    SUBTRACT,
    /** What both cover. */
    INTERSECT,
    /** What just one of the two covers. */
    DIFFERENCE,
    /** The more opaque of the two. */
    LIGHTEN,
    /** The less opaque of the two. */
    DARKEN
}
