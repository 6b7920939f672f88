package dev.tweenery.inspector.report;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** A node of a recording, as it is at the line that is being read. */
final class GraphNode {
    static final Comparator<GraphNode> BY_ID = Comparator.comparingInt(node -> node.id);

    final int id;
    final long createdTime;
    String kind = "";
    String name = "";
    boolean scripts;
    boolean color;

    /** Its entries' names and nodes, in turn. */
    List<Object> entries = List.of();

    /** As its last line gave them, which may name nodes that come later in the frame. */
    List<Integer> parentIds = List.of();

    List<GraphNode> parents = List.of();
    final Set<GraphNode> children = new LinkedHashSet<>(2);

    /** In how many frames it has gained children, the last of them, and whether it has ever lost one. */
    int framesGaining;

    long lastGain = -1;
    boolean lostChild;

    /** A number or a text. */
    @Nullable
    Object value;

    int step;

    /** Its history, once it has been drawn. */
    Samples.@Nullable Series values;

    Samples.@Nullable Series steps;

    Pieces.@Nullable Piece piece;

    /** The last walk that reached it. */
    long mark;

    GraphNode(int id, long createdTime) {
        this.id = id;
        this.createdTime = createdTime;
    }

    /** How many lines of values its box has. */
    int rows() {
        return entries.isEmpty() ? (value == null ? 0 : 1) : entries.size() / 2;
    }
}
