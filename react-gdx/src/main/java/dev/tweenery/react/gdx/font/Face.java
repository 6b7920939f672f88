package dev.tweenery.react.gdx.font;

import com.badlogic.gdx.graphics.g2d.freetype.FreeType;
import com.badlogic.gdx.utils.GdxRuntimeException;
import com.badlogic.gdx.utils.IntFloatMap;

/** One font file. Its measures are in ems. */
public final class Face {
    /** Large enough that rounding to 64ths of a pixel does not show. */
    private static final int MEASURING_SIZE = 1024;

    final String family;
    final int weight;
    final boolean italic;
    final double ascent;
    final double descent;

    /** Tells it from the other faces of its root. */
    private final int number;

    private final FreeType.Face face;
    private final IntFloatMap advances = new IntFloatMap();

    Face(int number, String family, int weight, boolean italic, FreeType.Face face) {
        this.number = number;
        this.family = family;
        this.weight = weight;
        this.italic = italic;
        this.face = face;
        if (!face.setPixelSizes(0, MEASURING_SIZE)) {
            throw new GdxRuntimeException("it cannot be scaled");
        }
        // The scaled ascent and descent are rounded up, which can make a line a whole point too high.
        double unitsPerEm = Math.rint(
                64.0 * MEASURING_SIZE * 0x10000 / face.getSize().getMetrics().getYscale());
        ascent = face.getAscender() / unitsPerEm;
        descent = -face.getDescender() / unitsPerEm;
    }

    /** A number that no other glyph of the root has, in 28 bits. */
    public int identify(int glyph) {
        return number << 16 | glyph;
    }

    /** Draws a glyph with an em of the given size, in 64ths of a pixel. A glyph with no ink gives an empty mask. */
    public Mask rasterise(int glyph, int width, int height) {
        int flags = FreeType.FT_LOAD_RENDER | FreeType.FT_LOAD_NO_BITMAP | FreeType.FT_LOAD_TARGET_LIGHT;
        if (!face.setCharSize(width, height, 72, 72) || !face.loadGlyph(glyph, flags)) {
            return new Mask(0, 0, 0, 0);
        }
        FreeType.GlyphSlot slot = face.getGlyph();
        FreeType.Bitmap bitmap = slot.getBitmap();
        Mask mask = new Mask(slot.getBitmapLeft(), -slot.getBitmapTop(), bitmap.getWidth(), bitmap.getRows());
        if (!mask.isEmpty()) {
            mask.read(bitmap.getBuffer(), bitmap.getPitch());
        }
        return mask;
    }

    /** The glyph of a character, or 0 if it has none. */
    int glyph(int codePoint) {
        return face.getCharIndex(codePoint);
    }

    double advance(int glyph) {
        if (!advances.containsKey(glyph)) {
            face.setPixelSizes(0, MEASURING_SIZE);
            boolean loaded = face.loadGlyph(glyph, FreeType.FT_LOAD_NO_HINTING | FreeType.FT_LOAD_NO_BITMAP);
            advances.put(glyph, loaded ? face.getGlyph().getAdvanceX() / (64f * MEASURING_SIZE) : 0);
        }
        return advances.get(glyph, 0);
    }

    double kerning(int left, int right) {
        if (!face.hasKerning()) {
            return 0;
        }
        face.setPixelSizes(0, MEASURING_SIZE);
        return face.getKerning(left, right, FreeType.FT_KERNING_UNFITTED) / (64.0 * MEASURING_SIZE);
    }
}
