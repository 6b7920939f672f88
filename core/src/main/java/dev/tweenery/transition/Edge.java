package dev.tweenery.transition;

/** The side of a window that a sheet comes from. */
public enum Edge {
    /** The top. */
    TOP,
    /** The bottom. */
    BOTTOM,
    /** The left side. */
    LEFT,
    /** The right side. */
    RIGHT
}
