package dev.tweenery.react.swing.text;

import dev.tweenery.react.text.Typeface;
import dev.tweenery.react.view.FontFile;
import java.awt.Font;
import java.awt.font.LineMetrics;
import java.io.IOException;
import java.io.UncheckedIOException;

/** Shapes text in a script's font, and only the characters that it lacks in another. */
record ImportedShaper(Font own, Font fallback, double letterSpacing) implements Typeface.Shaper<Java2dGlyphs> {
    static Typeface<Java2dGlyphs> typeface(dev.tweenery.react.view.Font wanted, FontFile file, Font fallback) {
        try {
            float size = (float) wanted.size();
            Font own = FontFiles.open(file).deriveFont(size);
            LineMetrics metrics = own.getLineMetrics("", Java2dGlyphs.CONTEXT);
            ImportedShaper shaper = new ImportedShaper(own, fallback.deriveFont(size), wanted.letterSpacing());
            return Typeface.of(wanted, metrics.getAscent(), metrics.getDescent(), shaper);
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    @Override
    public Java2dGlyphs shape(String text, boolean rightToLeft, double wordSpacing) {
        Font font = text.isEmpty() || own.canDisplay(text.codePointAt(0)) ? own : fallback;
        return Java2dGlyphs.shape(font, text, rightToLeft, letterSpacing, wordSpacing);
    }

    @Override
    public int endOfFont(String text, int start, int end) {
        boolean has = own.canDisplay(text.codePointAt(start));
        int at = text.offsetByCodePoints(start, 1);
        while (at < end && (own.canDisplay(text.codePointAt(at)) == has || clings(text.codePointAt(at)))) {
            at = text.offsetByCodePoints(at, 1);
        }
        return Math.min(at, end);
    }

    /** Accents, selectors and joiners are shaped with the character before them. */
    private static boolean clings(int codePoint) {
        int type = Character.getType(codePoint);
        return type == Character.NON_SPACING_MARK || type == Character.FORMAT;
    }
}
