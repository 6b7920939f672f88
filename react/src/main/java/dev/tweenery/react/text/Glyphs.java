package dev.tweenery.react.text;

import dev.tweenery.shape.ShapeVisitor;

/** Characters of one style and direction, as a toolkit has shaped them. */
public interface Glyphs {
    /** The room that they take. */
    double width();

    /** Adds the room of each character to its entry in an array, where the first character's is at the given index. */
    void addAdvances(double[] advances, int first);

    /** Gives their outlines, from the left end of the baseline. Without this, SVG and Lottie texts are not drawn. */
    default void outline(ShapeVisitor visitor) {}
}
