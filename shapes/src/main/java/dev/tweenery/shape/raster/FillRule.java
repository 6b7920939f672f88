package dev.tweenery.shape.raster;

/** Which points are inside a path that crosses itself or has several contours. */
public enum FillRule {
    /** Those that the path winds round more often one way than the other. */
    NON_ZERO,
    /** Those that the path winds round an odd number of times. */
    EVEN_ODD
}
