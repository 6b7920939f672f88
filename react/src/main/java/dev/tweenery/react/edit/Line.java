package dev.tweenery.react.edit;

import dev.tweenery.geometry.Rect;
import dev.tweenery.react.text.LineEdges;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * One line of a {@link Page}.
 *
 * @param offset the index at which its block begins in the whole text
 * @param row its number within that block
 */
record Line(Block block, int offset, int row, double top, double bottom) {
    /** Edges that are nearer than this are the same. */
    private static final double HAIR = 0.01;

    /** The room that a selected line feed is shown with. */
    private static final double FEED_WIDTH = 4;

    /** A grapheme, and the places on either side of it. */
    private record Cell(double left, double right, Position atLeft, Position atRight) {}

    int start() {
        return offset + edges().start();
    }

    /** Before its line feed, or where the next line starts if it wraps. */
    int end() {
        return offset + (wraps() ? block.edges().get(row + 1).start() : block.text.length());
    }

    /** Before the spaces at which it wraps. */
    int shownEnd() {
        return wraps() ? offset + edges().end() : end();
    }

    boolean wraps() {
        return row + 1 < block.edges().size();
    }

    double x(Position position) {
        LineEdges edges = edges();
        int index = Math.min(position.index() - offset, edges.end());
        if (edges.start() == edges.end()) {
            return edges.left();
        }
        return index == edges.end() || (position.upstream() && index > edges.start())
                ? edges.trailing(index - 1)
                : edges.leading(index);
    }

    /** The place that is nearest to a point along it. */
    Position positionAt(double x) {
        Cell cell = cellAt(x);
        if (cell == null) {
            return Position.before(start());
        }
        return x < (cell.left + cell.right) / 2 ? cell.atLeft : cell.atRight;
    }

    /** The start of the grapheme that is nearest to a point along it. */
    int indexAt(double x) {
        Cell cell = cellAt(x);
        return cell == null ? start() : Math.min(cell.atLeft.index(), cell.atRight.index());
    }

    /** The place on the far side of the next grapheme to the right or left, or null at that end of the line. */
    @Nullable
    Position beside(Position position, boolean right) {
        double x = x(position);
        Comparator<Cell> fromLeft = Comparator.comparingDouble(Cell::left);
        return cells().stream()
                .filter(cell -> cell.right - cell.left > HAIR && (right ? cell.left > x - HAIR : cell.right < x + HAIR))
                .min(right ? fromLeft : fromLeft.reversed())
                .map(cell -> right ? cell.atRight : cell.atLeft)
                .orElse(null);
    }

    /** Adds the boxes that cover its part of a stretch: one, or more where the direction changes. */
    void addBoxes(int from, int to, List<Rect> boxes) {
        LineEdges edges = edges();
        List<Rect> parts = new ArrayList<>();
        for (int i = Math.max(edges.start(), from - offset); i < Math.min(edges.end(), to - offset); i++) {
            parts.add(box(edges.leading(i), edges.trailing(i)));
        }
        if (!wraps() && from <= end() && to > end()) {
            double x = x(positionAt(block.rightToLeft ? -Double.MAX_VALUE : Double.MAX_VALUE));
            parts.add(box(x, x + (block.rightToLeft ? -FEED_WIDTH : FEED_WIDTH)));
        }
        parts.sort(Comparator.comparingDouble(Rect::left));
        int first = boxes.size();
        for (Rect part : parts) {
            int last = boxes.size() - 1;
            if (last >= first && part.left() < boxes.get(last).right() + HAIR) {
                boxes.set(
                        last,
                        box(boxes.get(last).left(), Math.max(boxes.get(last).right(), part.right())));
            } else {
                boxes.add(part);
            }
        }
    }

    Rect box(double from, double to) {
        return new Rect(Math.min(from, to), top, Math.max(from, to), bottom);
    }

    private @Nullable Cell cellAt(double x) {
        List<Cell> cells = cells();
        double within =
                Math.min(x, cells.stream().mapToDouble(Cell::right).max().orElse(0));
        double point = Math.max(0, within);
        return cells.stream()
                .min(Comparator.comparingDouble(cell -> Math.max(cell.left - point, point - cell.right)))
                .orElse(null);
    }

    private List<Cell> cells() {
        LineEdges edges = edges();
        int[] bounds = IntStream.concat(
                        IntStream.of(edges.start()), Boundaries.graphemeEnds(block.text, edges.start(), edges.end()))
                .toArray();
        List<Cell> cells = new ArrayList<>();
        for (int i = 1; i < bounds.length; i++) {
            double leading = edges.leading(bounds[i - 1]);
            double trailing = edges.trailing(bounds[i] - 1);
            Position before = Position.before(offset + bounds[i - 1]);
            Position behind = Position.behind(offset + bounds[i]);
            cells.add(
                    leading <= trailing
                            ? new Cell(leading, trailing, before, behind)
                            : new Cell(trailing, leading, behind, before));
        }
        return cells;
    }

    private LineEdges edges() {
        return block.edges().get(row);
    }
}
