package dev.tweenery.react.keyboard;

/** A way for the focus to move. */
public enum FocusDirection {
    /** To the nearest view above, as it is shown. */
    UP,
    /** To the nearest view below, as it is shown. */
    DOWN,
    /** To the nearest view on the left, as it is shown. */
    LEFT,
    /** To the nearest view on the right, as it is shown. */
    RIGHT,
    /** To the next view as they are written, as Tab does. */
    NEXT,
    /** To the previous view as they are written, as Shift+Tab does. */
    PREVIOUS
}
