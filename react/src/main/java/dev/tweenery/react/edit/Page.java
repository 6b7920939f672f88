package dev.tweenery.react.edit;

import dev.tweenery.geometry.Rect;
import dev.tweenery.react.view.TextSize;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** A whole text laid out at one width, block by block, so that an edit lays out only the blocks that it touches. */
public final class Page {
    private final String text;
    private final double width;
    private final Map<String, Block> blocks = new HashMap<>();
    private final List<Line> lines = new ArrayList<>();
    private final TextSize size;

    /**
     * Lays a text out.
     *
     * @param earlier a page in the same styles, whose blocks are used again where they can be
     */
    public Page(String text, double width, Function<String, Block> layOut, @Nullable Page earlier) {
        this.text = text;
        this.width = width;
        Map<String, Block> known = earlier != null && earlier.width == width ? earlier.blocks : Map.of();
        int offset = 0;
        double top = 0;
        double widest = 0;
        for (String part : text.split("\n", -1)) {
            String own = part.endsWith("\r") ? part.substring(0, part.length() - 1) : part;
            Block block =
                    blocks.computeIfAbsent(own, key -> known.containsKey(key) ? known.get(key) : layOut.apply(key));
            double lineHeight = block.height() / block.edges().size();
            for (int row = 0; row < block.edges().size(); row++, top += lineHeight) {
                lines.add(new Line(block, offset, row, top, top + lineHeight));
            }
            widest = Math.max(widest, block.size.width());
            offset += part.length() + 1;
        }
        size = new TextSize(widest, top, lines.get(0).block().size.baseline());
    }

    /** Whether it shows this text at this width. */
    public boolean shows(String otherText, double otherWidth) {
        return width == otherWidth && text.equals(otherText);
    }

    /** Its characters. */
    public String text() {
        return text;
    }

    /** The room that it takes. */
    public TextSize size() {
        return size;
    }

    /** The height of its first line. */
    public double lineHeight() {
        return lines.get(0).bottom();
    }

    /** Visits the blocks that have characters and reach between two heights, each with its top. */
    public void forBlocks(double top, double bottom, ObjDoubleConsumer<Block> visitor) {
        Line first = lineAt(top);
        for (int i = rowAt(top) - first.row(); i <= rowAt(bottom); ) {
            Block block = lines.get(i).block();
            if (!block.text.isEmpty()) {
                visitor.accept(block, lines.get(i).top());
            }
            i += block.edges().size();
        }
    }

    /** The upright line at which a caret stands. */
    public Rect caret(Position position) {
        Line line = lineOf(position);
        return line.box(line.x(position), line.x(position));
    }

    /** The box of the grapheme at an index. At the end of a line it has no width. */
    public Rect bounds(int index) {
        Position before = Position.before(Boundaries.snap(text, index));
        Line line = lineOf(before);
        double leading = line.x(before);
        int end = Boundaries.next(text, index);
        return line.box(leading, end > line.shownEnd() ? leading : line.x(Position.behind(end)));
    }

    /** The place that is nearest to a point. */
    public Position positionAt(double x, double y) {
        return lineAt(y).positionAt(x);
    }

    /** The start of the grapheme that is nearest to a point. */
    public int indexAt(double x, double y) {
        return lineAt(y).indexAt(x);
    }

    /** The boxes that cover a stretch of the text, in the lines that reach between two heights. */
    public List<Rect> boxes(int start, int end, double top, double bottom) {
        List<Rect> boxes = new ArrayList<>();
        if (start < end) {
            lines.subList(rowAt(top), rowAt(bottom) + 1).forEach(line -> line.addBoxes(start, end, boxes));
        }
        return boxes;
    }

    Line lineOf(Position position) {
        int row = lastRow(line -> line.start() <= position.index());
        boolean endsPrevious = position.upstream()
                && lines.get(row).row() > 0
                && lines.get(row).start() == position.index();
        return lines.get(endsPrevious ? row - 1 : row);
    }

    private Line lineAt(double y) {
        return lines.get(rowAt(y));
    }

    private int rowAt(double y) {
        return lastRow(line -> line.top() <= y);
    }

    /** The last line that passes a test which only the later ones fail, or else the first. */
    private int lastRow(Predicate<Line> test) {
        int low = 0;
        int high = lines.size() - 1;
        while (low < high) {
            int middle = (low + high + 1) >>> 1;
            if (test.test(lines.get(middle))) {
                low = middle;
            } else {
                high = middle - 1;
            }
        }
        return low;
    }
}
