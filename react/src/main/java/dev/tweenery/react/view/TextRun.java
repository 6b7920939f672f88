package dev.tweenery.react.view;

import org.jspecify.annotations.Nullable;

/** A piece of text in one style. Its colours can be animated, so read them at each paint; the rest never changes. */
public interface TextRun {
    /** The characters, with any {@code textTransform} applied. */
    String text();

    /** All that decides its size. */
    Font font();

    /** The colour of the glyphs. */
    int color();

    /** The colour behind a nested text. That of the outermost text is its box's. */
    int backgroundColor();

    /** Whether a line runs under it. */
    boolean isUnderlined();

    /** Whether a line runs through it. */
    boolean isStruckThrough();

    /** The shadow of the glyphs, if they have one. */
    @Nullable
    Shadow shadow();
}
