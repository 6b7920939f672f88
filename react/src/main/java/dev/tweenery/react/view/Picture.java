package dev.tweenery.react.view;

import dev.tweenery.geometry.Rect;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The content of an image or a drawing: patches of one bitmap. It is cut off at the view's borders and corners. */
public interface Picture {
    /** The file. */
    ImageSource source();

    /** Where the whole image goes in the view, by its {@code resizeMode}. It may reach past the view's edges. */
    Rect bounds();

    /** Whether copies of {@link #bounds} tile the view. */
    boolean repeats();

    /** What to draw: one patch for most images, and up to nine for one with {@code capInsets}. */
    List<Patch> patches();

    /**
     * The pixels to draw now. Ask again at each paint, since that is what keeps them in memory.
     *
     * @param density how many pixels of the screen a point of the view covers
     * @return null if they cannot be had, or not yet, in which case the layer is told when they are there
     */
    @Nullable
    Bitmap bitmap(double density);

    /** Whether each pixel of the screen takes the nearest one of the bitmap, with no smoothing. */
    boolean isPixelated();

    /** Whether every pixel takes the {@link #tint}, and keeps only its alpha. */
    boolean isTinted();

    /** The {@code tintColor}. */
    int tint();

    /** The {@code blurRadius}. */
    double blur();
}
