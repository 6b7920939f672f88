package dev.tweenery.react.view;

import dev.tweenery.geometry.Rect;

/** The content of an {@code Image}. It is cut off at the view's borders and corners. */
public interface Picture {
    /** The file. */
    ImageSource source();

    /** Where the whole image goes in the view, by its {@code resizeMode}. It may reach past the view's edges. */
    Rect bounds();

    /** Whether copies of {@link #bounds} tile the view. */
    boolean repeats();

    /** Whether every pixel takes the {@link #tint}, and keeps only its alpha. */
    boolean isTinted();

    /** The {@code tintColor}. */
    int tint();

    /** The {@code blurRadius}. */
    double blur();
}
