package dev.tweenery.graph;

/** What an interpolation does with an input outside its range. */
public enum Extrapolation {
    /** Carries on along the outermost segment. */
    EXTEND,
    /** Holds the outermost output. */
    CLAMP,
    /** Gives the input back unchanged. */
    IDENTITY
}
