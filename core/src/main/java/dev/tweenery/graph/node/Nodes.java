package dev.tweenery.graph.node;

import dev.tweenery.animation.Animation;
import dev.tweenery.check.Require;
import dev.tweenery.engine.Scope;
import dev.tweenery.engine.plan.Plan;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.graph.ColorNode;
import dev.tweenery.graph.Graph;
import dev.tweenery.graph.Node;
import dev.tweenery.graph.NumberNode;
import dev.tweenery.graph.PropsNode;
import dev.tweenery.graph.TransformNode;
import dev.tweenery.motion.DoubleProperty;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/**
 * The graph of one animator, and the way in for the modules that build vertices by hand.
 *
 * @param scope what its values belong to
 */
public record Nodes(Scope scope) implements Graph {
    /** What orders and runs the vertices of the whole thread. */
    public Plan plan() {
        return scope.engine().plan();
    }

    /** A value. */
    public ValueVertex value(double initial) {
        scope.checkThread();
        return new ValueVertex(scope, Require.finite("value", initial));
    }

    /** A node that follows a property. */
    public <T> NumberNode property(T target, DoubleProperty<? super T> property) {
        scope.checkThread();
        return new PropertyVertex(scope, target, property);
    }

    @Override
    public NumberNode input(Animation<Double> animation) {
        return new InputVertex(scope, animation);
    }

    @Override
    public ColorNode color(NumberNode red, NumberNode green, NumberNode blue, NumberNode alpha) {
        return new ChannelsVertex(plan(), NodeVertex.all(plan(), List.of(red, green, blue, alpha)));
    }

    @Override
    public TransformNode transform() {
        return new TransformVertex(plan(), List.of(), new Vertex[0]);
    }

    @Override
    public Node<Map<String, Object>> style(Map<String, ? extends Node<?>> entries) {
        return new StyleVertex(plan(), List.copyOf(entries.keySet()), NodeVertex.all(plan(), entries.values()));
    }

    @Override
    public PropsNode props(Map<String, ? extends Node<?>> entries) {
        return new PropsVertex(plan(), List.copyOf(entries.keySet()), NodeVertex.all(plan(), entries.values()));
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
        return new ObjectVertex(plan(), Objects.requireNonNull(template), NodeVertex.all(plan(), leaves));
    }
}
