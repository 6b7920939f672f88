package dev.tweenery.react.text;

import dev.tweenery.react.view.Font;

/**
 * A run's font as a toolkit has it.
 *
 * @param <G> the toolkit's glyphs
 * @param above the part of a line's height that is over the baseline
 * @param below the rest of it
 * @param shaper turns characters into glyphs
 */
public record Typeface<G extends Glyphs>(double above, double below, Shaper<G> shaper) {
    /**
     * Turns characters of one direction into glyphs.
     *
     * @param <G> the toolkit's glyphs
     */
    @FunctionalInterface
    public interface Shaper<G> {
        /** The word spacing is added to each space. */
        G shape(String text, boolean rightToLeft, double wordSpacing);

        /** Where a stretch of a text must be cut, at its end or before, because the rest needs another font. */
        default int endOfFont(String text, int start, int end) {
            return end;
        }
    }

    /** Centres a font's ascent and descent in its line height, with the baseline on a whole point. */
    public static <G extends Glyphs> Typeface<G> of(Font font, double ascent, double descent, Shaper<G> shaper) {
        double own = ascent + descent;
        double height = font.lineHeight() > 0 ? font.lineHeight() : Math.ceil(own);
        double above = (double) Math.round(ascent + (height - own) / 2);
        return new Typeface<>(above, height - above, shaper);
    }
}
