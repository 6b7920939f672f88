package dev.tweenery.react.view;

/** A corner of a view. */
public enum Corner {
    /** The top left corner. */
    TOP_LEFT,
    /** The top right corner. */
    TOP_RIGHT,
    /** The bottom right corner. */
    BOTTOM_RIGHT,
    /** The bottom left corner. */
    BOTTOM_LEFT
}
