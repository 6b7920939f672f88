package dev.tweenery.graph.node;

import dev.tweenery.engine.plan.Plan;
import dev.tweenery.engine.plan.Vertex;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A tree of lists and maps with nodes among its leaves. */
public final class ObjectVertex extends Structure<Object> {
    private final Object template;
    private final int nesting;

    /** Creates the vertex from a tree in which a {@link Leaf} stands for each input. */
    public ObjectVertex(Plan plan, Object template, @Nullable Vertex[] inputs) {
        super(plan, inputs);
        this.template = template;
        this.nesting = nesting(template);
    }

    /** The template has been through {@link Trees}, which bounds this recursion. */
    private static int nesting(@Nullable Object part) {
        Collection<?> items =
                part instanceof Map<?, ?> map ? map.values() : part instanceof List<?> list ? list : List.of();
        return items.stream().mapToInt(item -> 1 + nesting(item)).max().orElse(0);
    }

    @Override
    Object latest() {
        return asProp(new Snapshot());
    }

    @Override
    Object asProp(Snapshot snapshot) {
        Object filled = snapshot.fill(template, nesting, this);
        return filled == null ? Map.of() : filled;
    }

    /**
     * A place in the template for a node's value.
     *
     * @param input the index of the node among the inputs
     */
    public record Leaf(int input) {}
}
