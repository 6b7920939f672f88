package dev.tweenery.react.swing.text;

import java.awt.font.GlyphVector;
import java.util.List;

/**
 * One line, placed within its block.
 *
 * @param pieces from left to right
 * @param top its upper edge
 * @param baseline where its glyphs stand
 * @param height how far the next line is below it
 */
public record TextLine(List<Piece> pieces, double top, double baseline, double height) {
    /**
     * Glyphs of one run and one direction.
     *
     * @param run the index of that run in the paragraph
     * @param glyphs placed from the piece's left edge
     * @param x that edge
     * @param width how far the next piece is from it
     * @param hasEmoji whether a glyph may be a picture, which has no outline
     */
    public record Piece(int run, GlyphVector glyphs, double x, double width, boolean hasEmoji) {}
}
