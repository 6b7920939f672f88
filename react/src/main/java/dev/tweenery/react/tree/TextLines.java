package dev.tweenery.react.tree;

import dev.tweenery.react.text.Glyphs;
import dev.tweenery.react.text.LineEdges;
import dev.tweenery.react.text.TextBlock;
import dev.tweenery.react.text.TextLine;
import dev.tweenery.react.text.Typefaces;
import dev.tweenery.react.view.Paragraph;
import dev.tweenery.react.view.TextRun;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** The lines that {@code onTextLayout} is given. */
final class TextLines {
    private TextLines() {}

    /** Those that {@code numberOfLines} cuts off are among them, which is how a script learns that there is more. */
    static <G extends Glyphs> List<Map<String, Object>> of(Paragraph shown, double width, Typefaces<G> typefaces) {
        Paragraph whole = new Paragraph(shown.runs(), shown.align(), 0, shown.ellipsis(), shown.direction());
        TextBlock<G> block = TextBlock.of(whole, width, typefaces::typeface);
        String text = whole.runs().stream()
                .map(TextRun::text)
                .collect(Collectors.joining())
                .replace("\r", "");
        List<LineEdges> edges = block.edges();
        List<Map<String, Object>> lines = new ArrayList<>();
        for (int i = 0; i < edges.size(); i++) {
            TextLine<G> line = block.lines().get(i);
            int end = i + 1 < edges.size() ? edges.get(i + 1).start() : text.length();
            double ascender = line.baseline() - line.top();
            lines.add(Map.of(
                    "text", text.substring(edges.get(i).start(), end),
                    "x", edges.get(i).left(),
                    "y", line.top(),
                    "width",
                            line.pieces().stream()
                                    .mapToDouble(TextLine.Piece::width)
                                    .sum(),
                    "height", line.height(),
                    "ascender", ascender,
                    "descender", line.height() - ascender));
        }
        return lines;
    }
}
