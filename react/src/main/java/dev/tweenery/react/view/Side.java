package dev.tweenery.react.view;

/** An edge of a view. */
public enum Side {
    /** The left edge. */
    LEFT,
    /** The top edge. */
    TOP,
    /** The right edge. */
    RIGHT,
    /** The bottom edge. */
    BOTTOM
}
