package dev.tweenery.engine.plan;

/** When in a frame a vertex has work to do. */
public enum Stage {
    /** Never: it is written from outside, or only groups other vertices. */
    NONE,
    /** While values propagate, after its parents. */
    COMPUTE,
    /** Once all values are computed. */
    WRITE,
    /** Once all properties are written. */
    NOTIFY
}
