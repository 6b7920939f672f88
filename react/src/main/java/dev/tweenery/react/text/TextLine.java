package dev.tweenery.react.text;

import java.util.List;

/**
 * One line, placed within its block.
 *
 * @param pieces from left to right
 * @param top its upper edge
 * @param baseline where its glyphs stand
 * @param height how far the next line is below it
 */
public record TextLine<G>(List<Piece<G>> pieces, double top, double baseline, double height) {
    /**
     * Glyphs of one run and one direction.
     *
     * @param run the index of that run in the paragraph
     * @param glyphs placed from the piece's left edge
     * @param x that edge
     * @param width how far the next piece is from it
     */
    public record Piece<G>(int run, G glyphs, double x, double width) {}
}
