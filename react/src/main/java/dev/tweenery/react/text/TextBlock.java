package dev.tweenery.react.text;

import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.Side;
import dev.tweenery.react.view.TextRun;
import dev.tweenery.react.view.TextSize;
import dev.tweenery.react.view.View;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.jspecify.annotations.Nullable;

/**
 * A paragraph laid out at one width.
 *
 * @param <G> the toolkit's glyphs
 */
public final class TextBlock<G extends Glyphs> {
    private final List<LineBreaker.Row<G>> rows;
    private final Paragraph paragraph;
    private final double width;
    private @Nullable List<TextLine<G>> lines;

    private TextBlock(List<LineBreaker.Row<G>> rows, Paragraph paragraph, double width) {
        this.rows = rows;
        this.paragraph = paragraph;
        this.width = width;
    }

    /** Lays a paragraph out. The width may be infinite if only the {@link #size} is wanted. */
    public static <G extends Glyphs> TextBlock<G> of(
            Paragraph paragraph, double width, Function<TextRun, Typeface<G>> typefaces) {
        // Layout rounds a view to pixels after measuring it. Whole points make the lines break alike both times.
        double room = Math.floor(width + 0.01) + 0.01;
        List<LineBreaker.Row<G>> rows = paragraph.runs().isEmpty()
                ? List.of()
                : new LineBreaker<>(StyledText.of(paragraph, typefaces), room)
                        .rows(paragraph.maxLines(), paragraph.ellipsis());
        return new TextBlock<>(rows, paragraph, width);
    }

    /** The paragraph of a view, laid out within its insets. It is the view's attachment, until either changes. */
    // A view has one layer, and keeps its paragraph until that changes.
    @SuppressWarnings({"unchecked", "ReferenceEquality"})
    public static <G extends Glyphs> TextBlock<G> of(
            View view, Paragraph paragraph, Function<TextRun, Typeface<G>> typefaces) {
        double width = view.width() - view.inset(Side.LEFT) - view.inset(Side.RIGHT);
        if (view.attachment() instanceof TextBlock<?> known && known.paragraph == paragraph && known.width == width) {
            return (TextBlock<G>) known;
        }
        TextBlock<G> block = of(paragraph, width, typefaces);
        view.attach(block);
        return block;
    }

    /** The room that it takes. */
    public TextSize size() {
        double widest = 0;
        double height = 0;
        for (LineBreaker.Row<G> row : rows) {
            widest = Math.max(widest, row.width());
            height += most(row, Typeface::above) + most(row, Typeface::below);
        }
        return new TextSize(Math.ceil(widest), height, rows.isEmpty() ? 0 : most(rows.get(0), Typeface::above));
    }

    /** Its lines, from the top. */
    public List<TextLine<G>> lines() {
        if (lines == null) {
            lines = new ArrayList<>();
            double top = 0;
            for (LineBreaker.Row<G> row : rows) {
                double above = most(row, Typeface::above);
                double height = above + most(row, Typeface::below);
                lines.add(new TextLine<>(row.text().pieces(left(row), wordSpacing(row)), top, top + above, height));
                top += height;
            }
        }
        return lines;
    }

    /** Where the characters of each line are, from the top. They are counted without carriage returns. */
    public List<LineEdges> edges() {
        return rows.stream()
                .map(row -> new LineEdges(row.start(), left(row), row.text().edges(left(row), wordSpacing(row))))
                .toList();
    }

    /** The index of the run at a point, or -1. */
    public int runAt(double x, double y) {
        // By index, since a game asks in every frame what is under the mouse.
        for (int i = 0; i < lines().size(); i++) {
            TextLine<G> line = lines().get(i);
            for (int j = 0; j < line.pieces().size(); j++) {
                TextLine.Piece<G> piece = line.pieces().get(j);
                if (x >= piece.x()
                        && x < piece.x() + piece.width()
                        && y >= line.top()
                        && y < line.top() + line.height()) {
                    return piece.run();
                }
            }
        }
        return -1;
    }

    private double left(LineBreaker.Row<G> row) {
        return switch (paragraph.align()) {
            case LEFT, JUSTIFY -> 0;
            case CENTER -> spare(row) / 2;
            case RIGHT -> spare(row);
        };
    }

    private double wordSpacing(LineBreaker.Row<G> row) {
        if (paragraph.align() != Paragraph.Align.JUSTIFY || !row.wrapped()) {
            return 0;
        }
        long spaces = row.text().text().chars().filter(c -> c == ' ').count();
        return spaces > 0 ? spare(row) / (double) spaces : 0;
    }

    private double spare(LineBreaker.Row<G> row) {
        return Math.max(0, width - row.width());
    }

    private double most(LineBreaker.Row<G> row, ToDoubleFunction<Typeface<G>> measure) {
        double most = measure.applyAsDouble(row.typeface());
        for (int i = 0; i < row.text().text().length(); i++) {
            most = Math.max(most, measure.applyAsDouble(row.text().typefaceAt(i)));
        }
        return most;
    }
}
