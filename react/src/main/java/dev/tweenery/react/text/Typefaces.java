package dev.tweenery.react.text;

import dev.tweenery.react.view.TextRun;

/**
 * A toolkit's fonts. A view layer implements this so that a {@code TextInput} can place its caret between the glyphs.
 *
 * @param <G> the toolkit's glyphs
 */
@FunctionalInterface
public interface Typefaces<G extends Glyphs> {
    /** The font that a run is painted in. */
    Typeface<G> typeface(TextRun run);
}
