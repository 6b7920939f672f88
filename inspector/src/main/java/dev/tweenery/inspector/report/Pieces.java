package dev.tweenery.inspector.report;

import dev.tweenery.inspector.capture.Json;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.ObjIntConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Cuts a changing graph into what the page draws: connected pieces, each with the frames for which it stays the same.
 * Pieces of one shape, such as the rows of a list, share a layout.
 */
final class Pieces {
    private static final int MAX_NODES_A_PIECE = 120;
    private static final int MAX_EDGES_A_PIECE = 600;
    private static final int MAX_PIECES = 50_000;
    private static final int MAX_NODES = 60_000;
    private static final int MAX_PARTS = 1_000_000;

    /** Laying out takes a few milliseconds a node, so the shapes that are seen longest come first. */
    private static final int MAX_PARTS_LAID_OUT = 8_000;

    private final ObjIntConsumer<GraphNode> draw;
    private final List<Piece> all = new ArrayList<>();
    private final Map<Shape, Integer> shapes = new LinkedHashMap<>();
    private Set<GraphNode> touched = new LinkedHashSet<>();
    private long walks;
    private int nodes;
    private int parts;

    /** The consumer hears of each node in a new piece, and the frame. */
    Pieces(ObjIntConsumer<GraphNode> draw) {
        this.draw = draw;
    }

    boolean isFull() {
        return all.size() >= MAX_PIECES || nodes >= MAX_NODES || parts >= MAX_PARTS;
    }

    void touch(GraphNode node) {
        touched.add(node);
    }

    void drop(GraphNode node, int frame) {
        touched.remove(node);
        close(node, frame);
    }

    void update(int frame) {
        long before = walks;
        for (GraphNode node : touched) {
            if (isFull() || !node.isDrawable()) {
                close(node, frame);
            } else if (node.mark <= before) {
                redraw(reach(node, Integer.MAX_VALUE), frame);
            }
        }
        touched = new LinkedHashSet<>();
    }

    Stream<Object> toJson() {
        return all.stream()
                .map(piece -> Json.object(
                        "from",
                        piece.from,
                        "to",
                        piece.to,
                        "shape",
                        piece.shape,
                        "nodes",
                        piece.ids,
                        "more",
                        piece.more));
    }

    /** A layout for each shape, or null for one that there was no time for. */
    List<@Nullable Object> layouts(int frameCount) {
        long[] seen = new long[shapes.size()];
        all.forEach(piece -> seen[piece.shape] += Math.min(piece.to, frameCount) - piece.from);
        List<Shape> list = List.copyOf(shapes.keySet());
        List<@Nullable Object> layouts = new ArrayList<>(Collections.nCopies(list.size(), null));
        int room = MAX_PARTS_LAID_OUT;
        for (int index : IntStream.range(0, list.size())
                .boxed()
                .sorted(Comparator.comparingLong(i -> -seen[i]))
                .toList()) {
            Shape shape = list.get(index);
            if (shape.parts() <= room && shape.edges.size() <= MAX_EDGES_A_PIECE) {
                room -= shape.parts();
                layouts.set(index, Layout.of(shape));
            }
        }
        return layouts;
    }

    private void redraw(List<GraphNode> component, int frame) {
        GraphNode oldest = Collections.min(component, GraphNode.BY_ID);
        List<GraphNode> members = reach(oldest, MAX_NODES_A_PIECE);
        members.sort(GraphNode.BY_ID);
        List<Integer> ids = members.stream().map(node -> node.id).toList();
        int shape = shapes.computeIfAbsent(shapeOf(members), added -> {
            parts += added.parts();
            return shapes.size();
        });
        Piece old = oldest.piece;
        boolean same = old != null && old.to > frame && old.shape == shape && old.ids.equals(ids);
        Piece piece = old != null && same ? old : new Piece(frame, shape, ids);
        piece.more = Math.max(piece.more, component.size() - members.size());
        for (GraphNode node : component) {
            if (node.piece != piece) {
                close(node, frame);
            }
        }
        if (!same) {
            all.add(piece);
            parts += members.size();
            for (GraphNode node : members) {
                nodes += node.steps == null ? 1 : 0;
                node.piece = piece;
                draw.accept(node, frame);
            }
        }
    }

    private static void close(GraphNode node, int frame) {
        if (node.piece != null) {
            node.piece.to = Math.min(node.piece.to, frame);
            node.piece = null;
        }
    }

    /** The nodes that are joined to one, nearest first. */
    private List<GraphNode> reach(GraphNode start, int limit) {
        List<GraphNode> found = new ArrayList<>(List.of(start));
        start.mark = ++walks;
        for (int i = 0; i < found.size(); i++) {
            collect(found.get(i).parents, found, limit);
            collect(found.get(i).children, found, limit);
        }
        return found;
    }

    private void collect(Collection<GraphNode> neighbours, List<GraphNode> found, int limit) {
        for (Iterator<GraphNode> rest = neighbours.iterator(); rest.hasNext() && found.size() < limit; ) {
            GraphNode node = rest.next();
            if (node.mark != walks) {
                node.mark = walks;
                found.add(node);
            }
        }
    }

    private static Shape shapeOf(List<GraphNode> members) {
        List<Edge> edges = new ArrayList<>();
        for (int child = 0; child < members.size(); child++) {
            for (GraphNode parent : members.get(child).parents) {
                int index = Collections.binarySearch(members, parent, GraphNode.BY_ID);
                if (index >= 0) {
                    for (int row : rowsOf(parent, members.get(child))) {
                        edges.add(new Edge(index, child, row));
                    }
                }
            }
        }
        return new Shape(members.stream().map(GraphNode::rows).toList(), edges);
    }

    /** The entries of a child that name a parent, or else its heading. */
    private static int[] rowsOf(GraphNode parent, GraphNode child) {
        int[] rows = IntStream.range(0, child.entries.size())
                .filter(row -> child.entries.get(row).node() == parent.id)
                .toArray();
        return rows.length > 0 ? rows : new int[] {-1};
    }

    /**
     * All that a layout depends on.
     *
     * @param rows the lines of values in each node's box
     * @param edges the arrows between the boxes
     */
    record Shape(List<Integer> rows, List<Edge> edges) {
        int parts() {
            return rows.size() + edges.size();
        }
    }

    /** An arrow between two boxes, by their indices. It lands on a row, or with -1 on the heading. */
    record Edge(int parent, int child, int row) {}

    static final class Piece {
        private final int from;
        private final int shape;
        private final List<Integer> ids;
        private int to = Integer.MAX_VALUE;

        /** The most nodes that were ever joined to it without being drawn. */
        private int more;

        private Piece(int from, int shape, List<Integer> ids) {
            this.from = from;
            this.shape = shape;
            this.ids = ids;
        }
    }
}
