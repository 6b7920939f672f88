package dev.tweenery.react.swing.text;

import dev.tweenery.react.text.Glyphs;
import dev.tweenery.react.text.Typeface;
import dev.tweenery.react.view.FontFile;
import dev.tweenery.react.view.TextRun;
import dev.tweenery.shape.ShapeVisitor;
import java.awt.Font;
import java.awt.font.FontRenderContext;
import java.awt.font.GlyphVector;
import java.awt.font.LineMetrics;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Characters as Java2D's glyphs. They are spaced in fractions of a point, so lines break alike at every scale.
 *
 * @param hasEmoji whether a glyph may be a picture, which has no outline
 */
public record Java2dGlyphs(GlyphVector vector, boolean hasEmoji) implements Glyphs {
    static final FontRenderContext CONTEXT = new FontRenderContext(null, true, true);
    private static final double FLATNESS = 0.02;
    private static final Pattern MONOSPACED = Pattern.compile(".*(mono|courier|menlo|monaco|consolas).*");
    private static final Pattern SERIF = Pattern.compile("(?!.*sans).*(serif|times|georgia|palatino|baskerville).*");

    /** The font of a run as Java2D has it. */
    public static Typeface<Java2dGlyphs> typeface(TextRun run) {
        var wanted = run.font();
        int style = (wanted.weight() >= 600 ? Font.BOLD : 0) | (wanted.italic() ? Font.ITALIC : 0);
        FontFile file = wanted.file();
        if (file != null) {
            Font fallback = new Font(logical(wanted.family().toLowerCase(Locale.ROOT)), style, 1);
            return ImportedShaper.typeface(wanted, file, fallback);
        }
        Font font = new Font(wanted.family().isEmpty() ? Font.SANS_SERIF : wanted.family(), style, 1);
        // Only the logical fonts borrow the glyphs that they lack.
        if (font.getFamily(Locale.ROOT).equals(Font.DIALOG)
                || font.canDisplayUpTo(run.text().replace('\n', ' ')) >= 0) {
            font = new Font(logical(wanted.family().toLowerCase(Locale.ROOT)), style, 1);
        }
        Font sized = font.deriveFont((float) wanted.size());
        LineMetrics metrics = sized.getLineMetrics("", CONTEXT);
        return Typeface.of(
                wanted,
                metrics.getAscent(),
                metrics.getDescent(),
                (text, rightToLeft, wordSpacing) ->
                        shape(sized, text, rightToLeft, wanted.letterSpacing(), wordSpacing));
    }

    @Override
    public double width() {
        return vector.getGlyphPosition(vector.getNumGlyphs()).getX();
    }

    @Override
    public void addAdvances(double[] advances, int first) {
        float[] places = vector.getGlyphPositions(0, vector.getNumGlyphs() + 1, null);
        for (int i = 0; i < vector.getNumGlyphs(); i++) {
            advances[first + vector.getGlyphCharIndex(i)] += places[2 * i + 2] - places[2 * i];
        }
    }

    @Override
    public void outline(ShapeVisitor visitor) {
        double[] p = new double[6];
        for (PathIterator path = vector.getOutline().getPathIterator(null, FLATNESS); !path.isDone(); path.next()) {
            switch (path.currentSegment(p)) {
                case PathIterator.SEG_MOVETO -> visitor.moveTo(p[0], p[1]);
                case PathIterator.SEG_LINETO -> visitor.lineTo(p[0], p[1]);
                default -> visitor.close();
            }
        }
    }

    private static String logical(String family) {
        if (MONOSPACED.matcher(family).matches()) {
            return Font.MONOSPACED;
        }
        return SERIF.matcher(family).matches() ? Font.SERIF : Font.SANS_SERIF;
    }

    static Java2dGlyphs shape(Font font, String text, boolean rightToLeft, double letterSpacing, double wordSpacing) {
        char[] own = text.toCharArray();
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
        return new Java2dGlyphs(
                glyphs, text.codePoints().anyMatch(point -> Character.getType(point) == Character.OTHER_SYMBOL));
    }
}
