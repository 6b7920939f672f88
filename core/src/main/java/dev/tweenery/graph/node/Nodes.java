package dev.tweenery.graph.node;

import dev.tweenery.animation.Animation;
import dev.tweenery.check.Require;
import dev.tweenery.graph.ColorNode;
import dev.tweenery.graph.Graph;
import dev.tweenery.graph.Node;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.graph.PropsNode;
import dev.tweenery.graph.TransformNode;
import dev.tweenery.graph.plan.Plan;
import dev.tweenery.graph.plan.Vertex;
import dev.tweenery.motion.run.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The graph of one animator, and the way in for the modules that build vertices by hand.
 *
 * @param plan orders and runs the vertices
 * @param engine runs the values
 */
public record Nodes(Plan plan, Engine engine) implements Graph {
    /** A value. */
    public ValueVertex value(double initial) {
        plan.scheduler().checkThread();
        return new ValueVertex(plan, engine, Require.finite("value", initial));
    }

    @Override
    public NumberNode input(Animation<Double> animation) {
        return new InputVertex(plan, animation);
    }

    @Override
    public ColorNode color(NumberNode red, NumberNode green, NumberNode blue, NumberNode alpha) {
        return new ChannelsVertex(plan, NodeVertex.all(plan, List.of(red, green, blue, alpha)));
    }

    @Override
    public TransformNode transform() {
        return new TransformVertex(plan, List.of(), new Vertex[0]);
    }

    @Override
    public Node<Map<String, Object>> style(Map<String, ? extends Node<?>> entries) {
        return new StyleVertex(plan, List.copyOf(entries.keySet()), NodeVertex.all(plan, entries.values()));
    }

    @Override
    public PropsNode props(Map<String, ? extends Node<?>> entries) {
        return new PropsVertex(plan, List.copyOf(entries.keySet()), NodeVertex.all(plan, entries.values()));
    }

    @Override
    public Node<Object> object(Object tree) {
        List<Node<?>> leaves = new ArrayList<>();
        Object template = Trees.map(tree, part -> {
            if (part instanceof Node<?> node) {
                leaves.add(node);
                return new ObjectVertex.Leaf(leaves.size() - 1);
            }
            return part;
        });
        return new ObjectVertex(plan, Objects.requireNonNull(template), NodeVertex.all(plan, leaves));
    }
}
