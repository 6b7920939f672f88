package dev.tweenery.react.gdx.font;

import dev.tweenery.react.text.Glyphs;
import dev.tweenery.react.view.Font;
import dev.tweenery.shape.ShapeVisitor;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Characters of one style and direction as glyphs, from left to right. Each character has one glyph at most. */
public final class GlyphRun implements Glyphs {
    /**
     * One glyph.
     *
     * @param index its number in the face
     * @param x where the pen stands for it, from the run's left edge
     * @param advance how far the pen then moves
     * @param character where its character is, from the run's first
     */
    public record Glyph(Face face, int index, double x, double advance, int character) {}

    /** The pixels to an em of the masks whose edges serve as outlines. */
    private static final int TRACING_SIZE = 192;

    private final List<Glyph> glyphs = new ArrayList<>();
    private final double size;
    private double width;

    GlyphRun(String text, boolean rightToLeft, Font font, double wordSpacing, IntFunction<Face> faces) {
        size = font.size();
        int[] starts = IntStream.range(0, text.length())
                .filter(i -> i == 0 || !Character.isSurrogatePair(text.charAt(i - 1), text.charAt(i)))
                .toArray();
        for (int i = 0; i < starts.length; i++) {
            int character = starts[rightToLeft ? starts.length - 1 - i : i];
            int codePoint = text.codePointAt(character);
            Face face = faces.apply(codePoint);
            int index = face.glyph(codePoint);
            if (!isUnseen(codePoint, index)) {
                double kerning = font.size() * kerningBefore(face, index);
                double own = font.size() * face.advance(index);
                double spacing = own == 0 ? 0 : font.letterSpacing() + (codePoint == ' ' ? wordSpacing : 0);
                glyphs.add(new Glyph(face, index, width + kerning, kerning + own + spacing, character));
                width += kerning + own + spacing;
            }
        }
    }

    /** How many glyphs it has. */
    public int size() {
        return glyphs.size();
    }

    /** A glyph, counted from the left. */
    public Glyph get(int index) {
        return glyphs.get(index);
    }

    @Override
    public double width() {
        return width;
    }

    @Override
    public void addAdvances(double[] advances, int first) {
        glyphs.forEach(glyph -> advances[first + glyph.character] += glyph.advance);
    }

    @Override
    public void outline(ShapeVisitor visitor) {
        for (Glyph glyph : glyphs) {
            Mask mask = glyph.face.rasterise(glyph.index, 64 * TRACING_SIZE, 64 * TRACING_SIZE);
            Contours.trace(mask, glyph.x, size / TRACING_SIZE, visitor);
        }
    }

    private double kerningBefore(Face face, int index) {
        Glyph last = glyphs.isEmpty() ? null : glyphs.get(glyphs.size() - 1);
        return last != null && last.face.equals(face) ? face.kerning(last.index, index) : 0;
    }

    /** Line feeds, joiners and selectors must not show as the box for a missing glyph. */
    private static boolean isUnseen(int codePoint, int glyph) {
        int type = Character.getType(codePoint);
        return type == Character.CONTROL
                || type == Character.FORMAT
                || (glyph == 0 && type == Character.NON_SPACING_MARK);
    }
}
