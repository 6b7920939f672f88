package dev.tweenery.react.swing.text;

import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.TextSize;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** A paragraph laid out at one width. */
public final class TextBlock {
    private final List<LineBreaker.Row> rows;
    private final Paragraph.Align align;
    private final double width;
    private @Nullable List<TextLine> lines;

    private TextBlock(List<LineBreaker.Row> rows, Paragraph.Align align, double width) {
        this.rows = rows;
        this.align = align;
        this.width = width;
    }

    /** Lays a paragraph out. The width may be infinite if only the {@link #size} is wanted. */
    public static TextBlock of(Paragraph paragraph, double width) {
        // Layout rounds a view to pixels after measuring it. Whole points make the lines break alike both times.
        double room = Math.floor(width + 0.01) + 0.01;
        List<LineBreaker.Row> rows = paragraph.runs().isEmpty()
                ? List.of()
                : new LineBreaker(StyledText.of(paragraph), room).rows(paragraph.maxLines(), paragraph.ellipsis());
        return new TextBlock(rows, paragraph.align(), width);
    }

    /** The room that it takes. */
    public TextSize size() {
        double widest = 0;
        double height = 0;
        for (LineBreaker.Row row : rows) {
            widest = Math.max(widest, row.width());
            height += most(row, Typeface::above) + most(row, Typeface::below);
        }
        return new TextSize(Math.ceil(widest), height, rows.isEmpty() ? 0 : most(rows.get(0), Typeface::above));
    }

    /** Its lines, from the top. */
    public List<TextLine> lines() {
        if (lines == null) {
            lines = new ArrayList<>();
            double top = 0;
            for (LineBreaker.Row row : rows) {
                double above = most(row, Typeface::above);
                double height = above + most(row, Typeface::below);
                lines.add(new TextLine(pieces(row), top, top + above, height));
                top += height;
            }
        }
        return lines;
    }

    /** The index of the run at a point, or -1. */
    public int runAt(double x, double y) {
        for (TextLine line : lines()) {
            for (TextLine.Piece piece : line.pieces()) {
                if (new Rectangle2D.Double(piece.x(), line.top(), piece.width(), line.height()).contains(x, y)) {
                    return piece.run();
                }
            }
        }
        return -1;
    }

    private List<TextLine.Piece> pieces(LineBreaker.Row row) {
        double spare = Math.max(0, width - row.width());
        return switch (align) {
            case LEFT -> row.text().pieces(0, 0);
            case CENTER -> row.text().pieces(spare / 2, 0);
            case RIGHT -> row.text().pieces(spare, 0);
            case JUSTIFY -> {
                long spaces = row.text().text().chars().filter(c -> c == ' ').count();
                yield row.text().pieces(0, row.wrapped() && spaces > 0 ? spare / (double) spaces : 0);
            }
        };
    }

    private static double most(LineBreaker.Row row, ToDoubleFunction<Typeface> measure) {
        double most = measure.applyAsDouble(row.typeface());
        for (int i = 0; i < row.text().text().length(); i++) {
            most = Math.max(most, measure.applyAsDouble(row.text().typefaceAt(i)));
        }
        return most;
    }
}
