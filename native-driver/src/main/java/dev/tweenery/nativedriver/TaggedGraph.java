package dev.tweenery.nativedriver;

import dev.tweenery.engine.plan.Plan;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.graph.node.ValueVertex;
import dev.tweenery.nativedriver.protocol.Kind;
import dev.tweenery.nativedriver.protocol.NodeConfig;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** A script's nodes by tag, and the edges between them. Every change checks all that it needs before it begins. */
final class TaggedGraph {
    static final int MAX_NODES = 250_000;

    private static final int MAX_EDGES = 500_000;
    private static final int LONGEST_PATH_SHOWN = 24;

    private final NodeConfig.Site site;
    private final Plan plan;
    private final Map<Integer, TaggedNode> byTag = new HashMap<>();
    private final IdentityHashMap<Vertex, TaggedNode> byVertex = new IdentityHashMap<>();
    /** The inputs that name each tag which has not been created yet. */
    private final Map<Integer, Set<Input>> awaited = new HashMap<>();

    private final Quota nodes = new Quota("nodes", MAX_NODES);
    private final Quota edges = new Quota("edges", MAX_EDGES);
    private final Quota awaiting = new Quota("inputs that wait for their node", MAX_NODES);

    TaggedGraph(NodeConfig.Site site) {
        this.site = site;
        this.plan = site.nodes().plan();
    }

    @Nullable
    TaggedNode find(int tag) {
        return byTag.get(tag);
    }

    TaggedNode get(int tag) {
        TaggedNode node = byTag.get(tag);
        if (node == null) {
            throw new IllegalArgumentException("there is no node " + tag);
        }
        return node;
    }

    TaggedNode get(int tag, Kind kind) {
        TaggedNode node = get(tag);
        if (node.config.kind() != kind) {
            throw wrongKind(node, kind.phrase());
        }
        return node;
    }

    TaggedNode numeric(int tag) {
        TaggedNode node = get(tag);
        if (!node.config.kind().isNumeric()) {
            throw wrongKind(node, "a number");
        }
        return node;
    }

    List<Integer> tags() {
        return List.copyOf(byTag.keySet());
    }

    /** The tags of those vertices that are a script's nodes. */
    List<Integer> tagsOf(List<Vertex> vertices) {
        List<Integer> tags = new ArrayList<>();
        for (Vertex vertex : vertices) {
            TaggedNode node = byVertex.get(vertex);
            if (node != null) {
                tags.add(node.tag);
            }
        }
        return tags;
    }

    /** A node's number from the last update. It is computed only if it has none, since that would step a diffClamp. */
    double read(int tag) {
        TaggedNode node = numeric(tag);
        plan.fillIn(node.vertex);
        return node.vertex.current();
    }

    void create(int tag, NodeConfig config) {
        if (byTag.containsKey(tag)) {
            throw new IllegalArgumentException("there is already a node " + tag);
        }
        nodes.require(1, config.size());
        checkInputs(tag, config);
        Set<Input> readers = awaited.getOrDefault(tag, Set.of());
        readers.forEach(input -> checkKind(input.owner.tag, input.owner.config, input.index, tag, config.kind()));
        Integer argb = resolve(config);
        TaggedNode node = new TaggedNode(tag, config, config.build(site));

        nodes.add(1, config.size());
        node.argb = argb;
        byTag.put(tag, node);
        byVertex.put(node.vertex, node);
        plan.wiring().manage(node.vertex);
        awaited.remove(tag);
        awaiting.add(-readers.size(), 0);
        readers.forEach(input -> supply(input.owner, input.index, node));
        takeInputs(node);
    }

    void update(int tag, NodeConfig.Color config) {
        TaggedNode node = get(tag);
        if (!(node.config instanceof NodeConfig.Color)) {
            throw wrongKind(node, "a node of type \"color\"");
        }
        checkInputs(tag, config);
        Integer argb = resolve(config);
        nodes.add(0, config.size() - node.config.size());
        stopAwaiting(node);
        node.config = config;
        node.argb = argb;
        takeInputs(node);
    }

    void connect(int parentTag, int childTag) {
        TaggedNode parent = get(parentTag);
        TaggedNode child = get(childTag);
        boolean suppliesInput = child.config instanceof NodeConfig.Interpolation && parent != child;
        boolean again = suppliesInput && parent.vertex.equals(child.vertex.input(0));
        if (suppliesInput) {
            checkKind(childTag, child.config, 0, parentTag, parent.config.kind());
        }
        edges.require(1, 0);
        TaggedNode rival = suppliesInput && !again ? byVertex.get(child.vertex.input(0)) : null;
        List<Vertex> cycle = rival == null
                ? plan.wiring().connect(parent.vertex, child.vertex)
                : plan.wiring().cycleThrough(parent.vertex, child.vertex);
        if (!cycle.isEmpty()) {
            throw new IllegalArgumentException("cannot connect " + parentTag + " to " + childTag
                    + ": it would close the cycle " + describe(tagsOf(cycle)) + " -> " + childTag);
        }
        if (rival != null) {
            throw new IllegalArgumentException("the interpolation " + childTag + " already has the input " + rival.tag);
        }
        edges.add(1, 0);
        if (suppliesInput) {
            child.inputEdges = again ? child.inputEdges + 1 : 1;
            child.vertex.setInput(0, parent.vertex);
        }
    }

    void disconnect(int parentTag, int childTag) {
        TaggedNode parent = get(parentTag);
        TaggedNode child = get(childTag);
        if (plan.wiring().disconnect(parent.vertex, child.vertex)) {
            edges.add(-1, 0);
            if (child.config instanceof NodeConfig.Interpolation && --child.inputEdges == 0) {
                // It keeps its last value, where a missing input would read as zero.
                child.vertex.setInput(0, site.nodes().value(parent.vertex.current()));
            }
        }
    }

    void drop(TaggedNode node) {
        node.stopListening();
        stopAwaiting(node);
        edges.add(
                -tagsOf(node.vertex.parents()).size()
                        - tagsOf(node.vertex.children()).size(),
                0);
        nodes.add(-1, -node.config.size());
        byTag.remove(node.tag);
        byVertex.remove(node.vertex);
        plan.wiring().drop(node.vertex);
    }

    private @Nullable Integer resolve(NodeConfig config) {
        return config instanceof NodeConfig.Color color && color.platformColor() != null
                ? site.color(color.platformColor())
                : null;
    }

    private void checkInputs(int tag, NodeConfig config) {
        List<Integer> inputs = config.inputs();
        int unknown = 0;
        for (int i = 0; i < inputs.size(); i++) {
            int wanted = inputs.get(i);
            TaggedNode input = byTag.get(wanted);
            if (wanted == tag) {
                throw new IllegalArgumentException("its config would close the cycle " + tag + " -> " + tag);
            } else if (input != null) {
                checkKind(tag, config, i, wanted, input.config.kind());
            } else if (wanted != NodeConfig.NO_TAG) {
                unknown++;
            }
        }
        awaiting.require(unknown, 0);
    }

    private static void checkKind(int owner, NodeConfig config, int index, int input, Kind kind) {
        if (!config.accepts(index, kind)) {
            throw new IllegalArgumentException("node " + input + " is " + kind.phrase() + ", which node " + owner + " ("
                    + config.kind().phrase() + ") cannot take as an input");
        }
    }

    private void takeInputs(TaggedNode node) {
        List<Integer> inputs = node.config.inputs();
        for (int i = 0; i < inputs.size(); i++) {
            TaggedNode input = byTag.get(inputs.get(i));
            if (input != null) {
                supply(node, i, input);
            } else if (inputs.get(i) != NodeConfig.NO_TAG) {
                awaited.computeIfAbsent(inputs.get(i), unused -> new LinkedHashSet<>(2))
                        .add(new Input(node, i));
                awaiting.add(1, 0);
            }
        }
    }

    private void supply(TaggedNode node, int index, TaggedNode input) {
        node.vertex.setInput(index, input.vertex);
        // A platform colour goes into the channels, so that an animation can start from it.
        if (node.argb != null && input.vertex instanceof ValueVertex channel) {
            channel.write(index == 3 ? (node.argb >>> 24) / 255.0 : (node.argb >> (16 - 8 * index)) & 0xFF);
        }
    }

    private void stopAwaiting(TaggedNode node) {
        List<Integer> inputs = node.config.inputs();
        for (int i = 0; i < inputs.size(); i++) {
            Set<Input> readers = awaited.get(inputs.get(i));
            if (readers != null && readers.remove(new Input(node, i))) {
                awaiting.add(-1, 0);
                if (readers.isEmpty()) {
                    awaited.remove(inputs.get(i));
                }
            }
        }
    }

    private static String describe(List<Integer> path) {
        int half = LONGEST_PATH_SHOWN / 2;
        if (path.size() > LONGEST_PATH_SHOWN) {
            return describe(path.subList(0, half)) + " -> (" + (path.size() - 2 * half) + " more) -> "
                    + describe(path.subList(path.size() - half, path.size()));
        }
        return path.stream().map(String::valueOf).collect(Collectors.joining(" -> "));
    }

    private static IllegalArgumentException wrongKind(TaggedNode node, String wanted) {
        return new IllegalArgumentException("node " + node.tag + " must be " + wanted + ", but is "
                + node.config.kind().phrase());
    }

    private record Input(TaggedNode owner, int index) {}
}
