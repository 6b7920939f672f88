package dev.tweenery.inspector.capture;

import dev.tweenery.engine.plan.Plan;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.graph.ColorNode;
import dev.tweenery.graph.Node;
import dev.tweenery.graph.node.Peek;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Records the graph of one animator by walking it, so that the plan need know nothing of recording. A script's node is
 * there from its creation until it is dropped. Any other is found once something that it is joined to moves, and is
 * there until it has no edges or is collected.
 */
final class GraphProbe {
    private final Session session;
    private final Plan plan;
    private final Map<Vertex, Seen> known = new WeakHashMap<>();
    private final List<Seen> listed = new ArrayList<>();

    GraphProbe(Session session, Plan plan) {
        this.session = session;
        this.plan = plan;
    }

    Seen nodeOf(Vertex vertex) {
        return known.computeIfAbsent(vertex, unused -> new Seen(vertex, session.nodes.incrementAndGet()));
    }

    Seen created(Vertex vertex, String type, int tag) {
        Seen node = find(vertex);
        node.tag = tag;
        node.kind = type;
        node.name = type + " " + tag;
        return node;
    }

    void dropped(Seen node) {
        node.clear();
        forget(node);
    }

    /** Writes the changes of shape, and lists the values and steps that have changed. */
    void sample(List<Object> values, List<Object> steps) {
        List<Vertex> seeds = new ArrayList<>();
        plan.listSeeds(seeds);
        seeds.forEach(this::find);
        int kept = 0;
        // The list grows as neighbours are found.
        for (int i = 0; i < listed.size(); i++) {
            Seen node = listed.get(i);
            Vertex vertex = node.get();
            if (vertex != null && describe(node, vertex)) {
                read(node, vertex, values, steps);
                listed.set(kept++, node);
            } else {
                node.listed = false;
                forget(node);
            }
        }
        listed.subList(kept, listed.size()).clear();
    }

    private Seen find(Vertex vertex) {
        Seen node = nodeOf(vertex);
        if (!node.listed) {
            node.listed = true;
            listed.add(node);
        }
        return node;
    }

    /** Says whether it is still part of the graph. */
    private boolean describe(Seen node, Vertex vertex) {
        List<Vertex> children = vertex.children();
        List<Vertex> above = vertex.parents();
        if (node.tag == null && children.isEmpty() && above.isEmpty()) {
            return false;
        }
        children.forEach(this::find);
        List<Integer> parents = new ArrayList<>(above.size());
        for (Vertex parent : above) {
            Seen seen = find(parent);
            parents.add(seen.id);
            if (seen.view != null && node.kind.equals("view")) {
                node.name = "view " + seen.view;
            }
        }
        if (!parents.equals(node.parents)) {
            node.parents = parents;
            announce(node, vertex);
        }
        return true;
    }

    private void announce(Seen node, Vertex vertex) {
        List<Object> entries = new ArrayList<>();
        Peek.entries(vertex).forEach(entry -> entries.add(List.of(entry.getKey(), nodeOf(entry.getValue()).id)));
        Map<String, Object> line = Json.object("type", "node", "id", node.id, "kind", node.kind, "name", node.name);
        line.putAll(Json.object("tag", node.tag, "parents", node.parents));
        line.putAll(Json.object(
                "entries", entries.isEmpty() ? null : entries, "color", vertex instanceof ColorNode ? true : null));
        session.write(line);
    }

    private static void read(Seen node, Vertex vertex, List<Object> values, List<Object> steps) {
        Object value = Peek.value(vertex);
        if (value != null && !value.equals(node.value)) {
            node.value = value;
            values.add(List.of(node.id, value));
        }
        int step = Math.max(0, vertex.level() + 1);
        if (step != node.step) {
            node.step = step;
            steps.add(List.of(node.id, step));
        }
    }

    private void forget(Seen node) {
        if (node.parents != null) {
            session.write("drop", "id", node.id);
            node.parents = null;
            node.value = null;
            node.step = 0;
        }
    }

    /** A vertex, and what the file says of it so far. */
    static final class Seen extends WeakReference<Vertex> {
        final int id;
        String kind;
        String name;

        /** A script's number for it, and for the view of a props node. */
        @Nullable
        Integer tag;

        @Nullable
        Integer view;

        private boolean listed;
        private @Nullable List<Integer> parents;
        private @Nullable Object value;
        private int step;

        Seen(Vertex vertex, int id) {
            super(vertex);
            this.id = id;
            kind = Peek.kind(vertex);
            name = vertex instanceof Node ? kind + " " + id : kind;
        }
    }
}
