package dev.tweenery.lottie;

import dev.tweenery.shape.Shape;
import dev.tweenery.shape.raster.Surface;
import java.io.IOException;
import org.jspecify.annotations.Nullable;

/** What a renderer needs from a toolkit: decoded images, and the outlines of system fonts. */
public interface LottieHost {
    /** Has neither images nor fonts. */
    LottieHost NONE = new LottieHost() {};

    /** The font size at which glyphs are given. */
    int FONT_SIZE = 100;

    /**
     * Decodes an image, or returns null if its format is unknown. The size in its header has already been checked
     * against {@link Lottie#MAX_IMAGE_PIXELS}.
     *
     * @throws IOException if the image is damaged
     */
    default @Nullable Surface decodeImage(byte[] bytes) throws IOException {
        return null;
    }

    /**
     * Returns a character of a system font, or of a fallback font, or null if there is none.
     *
     * @param family such as {@code Roboto}
     * @param style such as {@code Regular} or {@code Bold Italic}
     * @param character one character as a reader sees it, which may be several code points
     */
    default @Nullable Glyph glyph(String family, String style, String character) {
        return null;
    }

    /**
     * A character at {@link #FONT_SIZE}.
     *
     * @param outline its outline, with the origin at the left of the baseline and y downwards
     * @param advance how far to the right the next character starts
     */
    record Glyph(Shape outline, double advance) {}
}
