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

    /** The calls that made it, for a binding, a listener or a script's view. */
    List<String> at = List.of();

    List<Entry> entries = List.of();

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

    /** The history of its value, once it has been drawn or animated. */
    Signals.@Nullable Signal signal;

    /** That of its turn, once it has been drawn. */
    Samples.@Nullable Series steps;

    Pieces.@Nullable Piece piece;

    /** The last walk that reached it. */
    long mark;

    GraphNode(int id, long createdTime) {
        this.id = id;
        this.createdTime = createdTime;
    }

    /** How many lines its box has below the name. */
    int rows() {
        return entries.isEmpty() ? (value == null && at.isEmpty() ? 0 : 1) : entries.size();
    }

    /** A Java value that nothing reads is in the recording only for the sake of its lane. */
    boolean isDrawable() {
        return scripts || !parents.isEmpty() || !children.isEmpty();
    }

    /** One named input of a style, a transform or props. */
    record Entry(String name, int node) {}
}
