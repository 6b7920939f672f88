package dev.tweenery.react.paint;

import dev.tweenery.react.text.Glyphs;
import dev.tweenery.react.text.Typefaces;
import dev.tweenery.react.view.Bitmap;
import dev.tweenery.react.view.Gradient;
import dev.tweenery.react.view.Picture;
import dev.tweenery.react.view.Shadow;
import dev.tweenery.react.view.TextRun;
import dev.tweenery.react.view.View;
import org.jspecify.annotations.Nullable;

/**
 * What a toolkit draws for a {@link Painter}. Each call draws one thing, in the coordinates of a plane and at an
 * opacity, and never looks at a view's children. Planes and bounds are reused, so a canvas copies what it keeps.
 *
 * @param <G> the toolkit's glyphs
 */
public interface Canvas<G extends Glyphs> extends Typefaces<G> {
    /** Whether it can draw in a plane that is not affine. If not, such a plane only ever comes to {@link #beginLayer}. */
    boolean hasPerspective();

    /** Whether any of a rectangle may be within the clip. */
    boolean shows(Plane plane, Bounds bounds);

    /** Narrows the clip to the whole pixels around a rectangle. */
    void pushClip(Plane plane, Bounds bounds);

    /** Goes back to the clip before the last {@link #pushClip}. */
    void popClip();

    /**
     * Sends what follows to a clear layer.
     *
     * @param extent all that will be drawn in it
     * @return the view's plane in the layer, which is the same one unless the canvas has to flatten a perspective; or
     *     null, and no layer, if nothing would show
     */
    @Nullable
    Plane beginLayer(View view, Plane plane, Bounds extent);

    /** Ends a layer, and draws all of it. */
    void endLayer(double opacity);

    /** Ends a layer, and draws the part of it that is inside a view's borders, with a smooth edge. */
    void endLayerInside(View view, Plane plane);

    /** Fills a rectangle. */
    void fill(Bounds bounds, int color, Plane plane, double opacity);

    /** Fills a view's box, under its borders too. */
    void background(View view, int color, Plane plane, double opacity);

    /** Fills a view's box with a gradient, under its borders too. */
    void gradient(View view, Gradient gradient, Plane plane, double opacity);

    /** Draws a view's borders over a background, which may be clear, so that the two fade as one. */
    void borders(View view, int background, Plane plane, double opacity);

    /** Draws a shadow: an outer one only outside the view's box, and an inset one only inside its borders. */
    void shadow(View view, Shadow shadow, Plane plane, double opacity);

    /** Draws the patches of a picture from a bitmap, inside a view's borders. */
    void picture(View view, Picture picture, Bitmap bitmap, Plane plane, double opacity);

    /** Draws glyphs in their run's colour, or else their shadow, from a point of the baseline. */
    void glyphs(G glyphs, TextRun run, @Nullable Shadow shadow, double x, double y, Plane plane, double opacity);

    /** Draws a view's {@linkplain View#component component}, if it is of a kind that this toolkit shows. */
    void component(View view, Plane plane, double opacity);
}
