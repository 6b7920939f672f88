package dev.tweenery.inspector.capture;

import dev.tweenery.engine.Described;
import dev.tweenery.engine.Owner;
import dev.tweenery.engine.plan.Plan;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.graph.ColorNode;
import dev.tweenery.graph.Node;
import dev.tweenery.graph.node.Peek;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.WeakHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Records the graph of one engine. A frame visits only what lies below the values that are moving and the vertices that
 * the plan has said are changed, so idle nodes cost nothing.
 *
 * <p>A script's node is in the file from its creation until it is dropped. Any other is there while it has edges, or from
 * when it is first animated until it is collected. One that is older than the recording is found once something that it
 * is joined to moves.
 */
final class GraphProbe {
    private final Session session;
    private final Plan plan;
    private final BindingProbe bindings;
    private final Map<Vertex, Seen> known = new WeakHashMap<>();

    /** Keeps the references whose collection must be heard of. */
    private final Set<Seen> announced = new HashSet<>();

    private final ReferenceQueue<Vertex> collected = new ReferenceQueue<>();
    private Set<Seen> changed = new LinkedHashSet<>();
    private long walks;

    GraphProbe(Session session, Plan plan, BindingProbe bindings) {
        this.session = session;
        this.plan = plan;
        this.bindings = bindings;
    }

    Seen nodeOf(Vertex vertex) {
        return known.computeIfAbsent(vertex, Seen::new);
    }

    /** The node of a value that an animation has started on. */
    Seen animated(Vertex vertex) {
        Seen node = nodeOf(vertex);
        node.animated = true;
        changed.add(node);
        return node;
    }

    Seen created(Vertex vertex, String type, int tag, @Nullable String debugId) {
        Seen node = nodeOf(vertex);
        node.id();
        node.tag = tag;
        node.kind = type;
        node.label = debugId != null ? debugId : type + " " + tag;
        changed.add(node);
        return node;
    }

    void dropped(Seen node) {
        node.clear();
        forget(node);
    }

    void changed(Vertex vertex) {
        dropCollected();
        if (!(vertex instanceof Node) && !known.containsKey(vertex)) {
            // The first that is heard of a binding or a listener comes from the call that makes it.
            nodeOf(vertex).at = Sites.here();
        }
        changed.add(nodeOf(vertex));
    }

    /** Writes the changes of shape, and lists those of value and of turn. */
    void sample(Changes samples) {
        dropCollected();
        bindings.endCollected();
        walks++;
        List<Vertex> seeds = new ArrayList<>();
        plan.listSeeds(seeds);
        List<Seen> due = new ArrayList<>();
        seeds.forEach(seed -> enlist(nodeOf(seed), due));
        // What moves comes first, so that ids rise along its edges.
        visit(due, samples);
        changed.forEach(node -> enlist(node, due));
        changed = new LinkedHashSet<>();
        visit(due, samples);
    }

    /** Empties a list, which grows meanwhile as neighbours are found. */
    private void visit(List<Seen> due, Changes samples) {
        for (int i = 0; i < due.size(); i++) {
            Seen node = due.get(i);
            Vertex vertex = node.get();
            if (vertex != null && describe(node, vertex, due)) {
                read(node, vertex, samples);
            }
        }
        due.clear();
    }

    /** Why nothing that a value leads to can be seen, or null if something can or may be. */
    @Nullable
    String whyUnseen(Vertex value) {
        // Any other value may be read by its getter.
        String why = nodeOf(value).tag == null ? null : "unused";
        List<Vertex> below = new ArrayList<>(List.of(value));
        Set<Vertex> reached = new HashSet<>(below);
        for (int i = 0; i < below.size(); i++) {
            Vertex vertex = below.get(i);
            vertex.children().stream().filter(reached::add).forEach(below::add);
            if (!(vertex instanceof Node)) {
                Object target = Peek.target(vertex);
                why = target == null ? null : Views.whyUnseen(target);
                if (why == null) {
                    return null;
                }
            }
        }
        return why;
    }

    private void enlist(Seen node, List<Seen> due) {
        if (node.walk != walks) {
            node.walk = walks;
            due.add(node);
        }
    }

    /** Says whether it is still part of the graph. */
    private boolean describe(Seen node, Vertex vertex, List<Seen> due) {
        List<Vertex> children = vertex.children();
        List<Vertex> above = vertex.parents();
        if (node.tag == null && !node.animated && children.isEmpty() && above.isEmpty()) {
            forget(node);
            return false;
        }
        node.id();
        children.forEach(child -> enlist(nodeOf(child), due));
        List<Integer> parents = new ArrayList<>(above.size());
        for (Vertex parent : above) {
            Seen seen = nodeOf(parent);
            parents.add(seen.id());
            if (seen.parents == null) {
                enlist(seen, due);
            }
            if (seen.view != null && node.kind.equals("view")) {
                node.label = "view " + seen.view;
            }
        }
        List<Object> entries = new ArrayList<>(0);
        Peek.entries(vertex)
                .forEach(entry -> entries.add(
                        List.of(entry.getKey(), nodeOf(entry.getValue()).id())));
        if (!parents.equals(node.parents) || !entries.equals(node.entries)) {
            node.parents = parents;
            node.entries = entries;
            announce(node, vertex);
        }
        return true;
    }

    private void announce(Seen node, Vertex vertex) {
        Owner binding = Peek.binding(vertex);
        if (binding != null) {
            node.label = Views.nameOf(binding);
        } else if (Peek.target(vertex) instanceof Described view) {
            node.label = view.description();
            node.at = view.source().isEmpty() ? List.of() : List.of(view.source());
        } else if (!(vertex instanceof Node) && node.label == null) {
            node.label = node.kind;
        }
        announced.add(node);
        Map<String, Object> line = Json.object("type", "node", "id", node.id(), "kind", node.kind, "name", node.name());
        line.putAll(Json.object("tag", node.tag, "parents", node.parents, "at", node.at.isEmpty() ? null : node.at));
        line.putAll(Json.object("entries", node.entries.isEmpty() ? null : node.entries));
        line.putAll(Json.object("color", vertex instanceof ColorNode ? true : null));
        session.write(line);
    }

    private void read(Seen node, Vertex vertex, Changes samples) {
        Object value = Peek.value(vertex);
        if (value != null && !value.equals(node.value)) {
            node.value = value;
            samples.values().add(List.of(node.id(), value));
        }
        int step = Math.max(0, vertex.level() + 1);
        if (step != node.step) {
            node.step = step;
            samples.steps().add(List.of(node.id(), step));
        }
        Owner binding = Peek.binding(vertex);
        if (binding != null) {
            bindings.sample(binding, samples.animations());
        }
    }

    private void dropCollected() {
        for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
            if (gone instanceof Seen node) {
                changed.remove(node);
                forget(node);
            }
        }
    }

    private void forget(Seen node) {
        if (announced.remove(node)) {
            session.write("drop", "id", node.id());
            node.parents = null;
            node.value = null;
            node.step = 0;
        }
    }

    /** A vertex, and what the file says of it so far. */
    final class Seen extends WeakReference<Vertex> {
        /** A script's number for it, and for the view of a props node. */
        @Nullable
        Integer tag;

        @Nullable
        Integer view;

        private int id;
        private String kind;
        private @Nullable String label;
        private List<String> at = List.of();
        private boolean animated;

        /** The last walk that reached it. */
        private long walk;

        private @Nullable List<Integer> parents;
        private List<Object> entries = List.of();
        private @Nullable Object value;
        private int step;

        private Seen(Vertex vertex) {
            super(vertex, collected);
            kind = Peek.kind(vertex);
        }

        /** It takes a number only when the file first speaks of it. */
        int id() {
            id = id == 0 ? session.nodes.incrementAndGet() : id;
            return id;
        }

        String name() {
            return label != null ? label : kind + " " + id();
        }
    }
}
