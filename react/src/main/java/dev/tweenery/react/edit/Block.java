package dev.tweenery.react.edit;

import dev.tweenery.react.text.Glyphs;
import dev.tweenery.react.text.LineEdges;
import dev.tweenery.react.text.TextBlock;
import dev.tweenery.react.text.Typefaces;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.TextSize;
import java.text.Bidi;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The text between two line feeds, laid out at one width. */
public final class Block {
    final String text;
    final boolean rightToLeft;
    final TextSize size;

    private final Paragraph paragraph;
    private final TextBlock<?> layout;
    private @Nullable List<LineEdges> edges;

    /** Lays out a paragraph of one run. With an infinite width it must be aligned to the left. */
    public <G extends Glyphs> Block(Paragraph paragraph, double width, Typefaces<G> typefaces) {
        this.paragraph = paragraph;
        text = paragraph.runs().get(0).text();
        rightToLeft = isRightToLeft(text, paragraph.direction());
        layout = TextBlock.of(paragraph, width, typefaces::typeface);
        size = layout.size();
    }

    /** Whether a text is read from right to left as a whole. */
    public static boolean isRightToLeft(String text, Paragraph.Direction direction) {
        if (direction != Paragraph.Direction.AUTO) {
            return direction == Paragraph.Direction.RTL;
        }
        return Bidi.requiresBidi(text.toCharArray(), 0, text.length())
                && !new Bidi(text, Bidi.DIRECTION_DEFAULT_LEFT_TO_RIGHT).baseIsLeftToRight();
    }

    /** What a text view shows of it. */
    public Paragraph paragraph() {
        return paragraph;
    }

    /** The height of all its lines. */
    public double height() {
        return size.height();
    }

    List<LineEdges> edges() {
        if (edges == null) {
            edges = layout.edges();
        }
        return edges;
    }
}
