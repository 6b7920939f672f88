package dev.tweenery.react.view;

import org.jspecify.annotations.Nullable;

/**
 * The styles that decide the size of a text.
 *
 * @param family as the script wrote it, or empty for the default
 * @param size the height of an em, above zero
 * @param weight from 100 to 900, where 400 is normal and 700 is bold
 * @param italic whether it slants
 * @param letterSpacing what is added after each character
 * @param lineHeight the distance between baselines, or 0 for the font's own
 * @param file the font that the script has imported for this family and style, which comes before any of the toolkit's
 */
public record Font(
        String family,
        double size,
        int weight,
        boolean italic,
        double letterSpacing,
        double lineHeight,
        @Nullable FontFile file) {
    /** A font of the toolkit's. */
    public Font(String family, double size, int weight, boolean italic, double letterSpacing, double lineHeight) {
        this(family, size, weight, italic, letterSpacing, lineHeight, null);
    }
}
