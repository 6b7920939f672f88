package dev.tweenery.react.swing.text;

import dev.tweenery.react.view.TextRun;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.font.LineMetrics;
import java.awt.geom.Point2D;
import java.util.Arrays;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * A run's font as Java2D has it. Glyphs are spaced in fractions of a point, so lines break alike at every scale.
 *
 * @param above the part of a line's height that is over the baseline
 * @param below the rest of it
 */
record Typeface(Font font, double letterSpacing, double above, double below) {
    private static final FontRenderContext CONTEXT = new FontRenderContext(null, true, true);
    private static final Pattern MONOSPACED = Pattern.compile(".*(mono|courier|menlo|monaco|consolas).*");
    private static final Pattern SERIF = Pattern.compile("(?!.*sans).*(serif|times|georgia|palatino|baskerville).*");

    static Typeface of(TextRun run) {
        var wanted = run.font();
        int style = (wanted.weight() >= 600 ? Font.BOLD : 0) | (wanted.italic() ? Font.ITALIC : 0);
        Font font = new Font(wanted.family().isEmpty() ? Font.SANS_SERIF : wanted.family(), style, 1);
        // Only the logical fonts borrow the glyphs that they lack.
        if (font.getFamily(Locale.ROOT).equals(Font.DIALOG)
                || font.canDisplayUpTo(run.text().replace('\n', ' ')) >= 0) {
            font = new Font(logical(wanted.family().toLowerCase(Locale.ROOT)), style, 1);
        }
        font = font.deriveFont((float) wanted.size());
        LineMetrics metrics = font.getLineMetrics("", CONTEXT);
        double own = metrics.getAscent() + metrics.getDescent();
        double height = wanted.lineHeight() > 0 ? wanted.lineHeight() : Math.ceil(own);
        double above = (double) Math.round(metrics.getAscent() + (height - own) / 2);
        return new Typeface(font, wanted.letterSpacing(), above, height - above);
    }

    private static String logical(String family) {
        if (MONOSPACED.matcher(family).matches()) {
            return Font.MONOSPACED;
        }
        return SERIF.matcher(family).matches() ? Font.SERIF : Font.SANS_SERIF;
    }

    /**
     * Turns characters of one direction into glyphs.
     *
     * @param wordSpacing what is added to each space
     */
    GlyphVector shape(char[] text, int start, int end, boolean rightToLeft, double wordSpacing) {
        char[] own = Arrays.copyOfRange(text, start, end);
        int direction = rightToLeft ? Font.LAYOUT_RIGHT_TO_LEFT : Font.LAYOUT_LEFT_TO_RIGHT;
        GlyphVector glyphs = font.layoutGlyphVector(CONTEXT, own, 0, own.length, direction);
        if (letterSpacing != 0 || wordSpacing != 0) {
            int count = glyphs.getNumGlyphs();
            float[] places = glyphs.getGlyphPositions(0, count + 1, null);
            double shift = 0;
            for (int i = 0; i <= count; i++) {
                // An accent has no advance, and stays with its letter.
                boolean advances = i == count || glyphs.getGlyphMetrics(i).getAdvance() > 0;
                if (i > 0 && advances) {
                    shift += letterSpacing + (own[glyphs.getGlyphCharIndex(i - 1)] == ' ' ? wordSpacing : 0);
                }
                glyphs.setGlyphPosition(i, new Point2D.Double(places[2 * i] + shift, places[2 * i + 1]));
            }
        }
        return glyphs;
    }
}
