package dev.tweenery.inspector.report;

import dev.tweenery.inspector.capture.Json;
import dev.tweenery.nativedriver.protocol.Argument;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/** Follows a recording's graph, and keeps the values of the nodes that are drawn. */
final class GraphHistory {
    private static final int MAX_LIVE = 50_000;
    private static final int MAX_EDGES = 200_000;
    private static final int MAX_ENTRIES = 16;

    final Pieces pieces = new Pieces(this::draw);

    private final Frames frames;
    private final Samples samples;
    private final Signals signals;
    private final Map<Integer, GraphNode> live = new LinkedHashMap<>();
    private final Map<Integer, GraphNode> drawn = new LinkedHashMap<>();
    private Set<GraphNode> reshaped = new LinkedHashSet<>();
    private Set<GraphNode> updated = new LinkedHashSet<>();
    private long round;
    private long lastGrowth = -1;
    private int framesGrowing;
    private long edges;
    private long count;
    private boolean anyDropped;
    private boolean overflowed;

    GraphHistory(Frames frames, Samples samples, Signals signals) {
        this.signals = signals;
        this.frames = frames;
        this.samples = samples;
    }

    long count() {
        return count;
    }

    /** Whether part of the graph found no room. */
    boolean isPartial() {
        return overflowed || pieces.isFull();
    }

    void node(Fields line) {
        int id = line.id("id");
        String kind = line.text("kind");
        String name = line.text("name");
        List<Integer> parents =
                line.items("parents").map(Argument::tag).distinct().toList();
        List<GraphNode.Entry> entries = line.items("entries")
                .limit(MAX_ENTRIES)
                .map(entry -> new GraphNode.Entry(
                        Fields.shortText(entry.step("0")), entry.step("1").tag()))
                .toList();
        List<String> at = line.site();
        GraphNode node = live.get(id);
        if ((node == null && live.size() == MAX_LIVE) || edges + parents.size() > MAX_EDGES) {
            overflowed = true;
            return;
        }
        if (node == null) {
            node = new GraphNode(id, frames.now());
            node.signal = signals.find(Signals.keyOf(id));
            live.put(id, node);
            count++;
            framesGrowing += lastGrowth == round ? 0 : 1;
            lastGrowth = round;
        }
        edges += parents.size() - node.parentIds.size();
        node.kind = kind;
        node.name = name;
        node.at = at;
        node.scripts = line.has("tag");
        node.color = line.is("color");
        node.entries = entries;
        node.parentIds = parents;
        reshaped.add(node);
    }

    void drop(Fields line) {
        GraphNode node = live.remove(line.id("id"));
        if (node != null) {
            anyDropped = true;
            edges -= node.parentIds.size();
            node.parentIds = List.of();
            link(node);
            reshaped.remove(node);
            reshaped.addAll(node.children);
            updated.remove(node);
            pieces.drop(node, frames.count());
            if (node.signal != null) {
                node.signal.dropNode(node.scripts);
            }
        }
    }

    void value(Argument sample) {
        GraphNode node = live.get(sample.step("0").tag());
        if (node != null) {
            boolean isText = sample.list().size() > 1 && sample.list().get(1) instanceof String;
            node.value = isText
                    ? Fields.shorten((String) sample.list().get(1))
                    : (Object) sample.step("1").number();
            updated.add(node);
        }
    }

    void step(Argument sample) {
        GraphNode node = live.get(sample.step("0").tag());
        if (node != null) {
            node.step = sample.step("1").tag();
            updated.add(node);
        }
    }

    /** Applies a frame's changes, and if the report shows that frame, keeps them. */
    void endFrame(int frame, boolean shown) {
        reshaped.forEach(this::link);
        reshaped = new LinkedHashSet<>();
        if (shown) {
            pieces.update(frame);
            updated.forEach(node -> keep(node, frame));
        }
        updated = new LinkedHashSet<>();
        round++;
    }

    List<Finding> findings(Set<Integer> moving) {
        return new Leaks(live.values(), frames).find(moving, anyDropped ? 0 : framesGrowing);
    }

    Stream<Object> nodesToJson() {
        return drawn.values().stream()
                .map(node -> Json.object(
                        "id", node.id,
                        "name", node.name,
                        "kind", node.kind,
                        "at", node.at,
                        "entries", node.entries.stream().map(entry -> List.of(entry.name(), entry.node())),
                        "signal", Objects.requireNonNull(node.signal).index,
                        "steps", Objects.requireNonNull(node.steps).toJson()));
    }

    /** The history of a node's value, which is kept from now on. */
    Signals.Signal signalOf(int id) {
        Signals.Signal signal = signals.of(Signals.keyOf(id));
        GraphNode node = live.get(id);
        if (node != null && node.signal == null) {
            node.signal = signal;
            keepValue(node);
        }
        return signal;
    }

    /** The properties that a node moves. */
    List<String> movedBy(int id) {
        GraphNode node = live.get(id);
        return node == null ? List.of() : Destinations.of(node);
    }

    private void link(GraphNode node) {
        List<GraphNode> parents =
                node.parentIds.stream().map(live::get).filter(Objects::nonNull).toList();
        Set<GraphNode> staying = new HashSet<>(parents);
        for (GraphNode parent : node.parents) {
            if (!staying.contains(parent)) {
                parent.children.remove(node);
                parent.lostChild = true;
                if (live.containsKey(parent.id)) {
                    pieces.touch(parent);
                }
            }
        }
        for (GraphNode parent : parents) {
            if (parent.children.add(node) && parent.lastGain != round) {
                parent.lastGain = round;
                parent.framesGaining++;
            }
        }
        node.parents = parents;
        pieces.touch(node);
    }

    private void draw(GraphNode node, int frame) {
        if (node.steps == null) {
            // A node that is observed again after a time without edges comes back under its old id.
            GraphNode earlier = drawn.put(node.id, node);
            node.steps = earlier == null ? samples.series() : earlier.steps;
            signalOf(node.id);
            keep(node, frame);
        }
    }

    private static void keep(GraphNode node, int frame) {
        if (node.steps != null) {
            node.steps.put(frame, node.step);
        }
        keepValue(node);
    }

    private static void keepValue(GraphNode node) {
        if (node.signal != null) {
            node.signal.setNodeValue(node.value);
            if (node.color) {
                node.signal.showAsColor();
            }
        }
    }
}
