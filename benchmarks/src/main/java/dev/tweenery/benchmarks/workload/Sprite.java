package dev.tweenery.benchmarks.workload;

/** The plain object that is animated. Its fields are floats, because most peers have nothing wider. */
public final class Sprite {
    /** Where it is. */
    public float x;

    /** Where it is. */
    public float y;

    /** How much it is stretched. */
    public float scaleX;

    /** How much it is stretched. */
    public float scaleY;

    /** Its colour, as ARGB. */
    public int color;

    Sprite() {}
}
