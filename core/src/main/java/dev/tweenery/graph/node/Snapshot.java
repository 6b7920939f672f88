package dev.tweenery.graph.node;

import dev.tweenery.engine.plan.Vertex;
import org.jspecify.annotations.Nullable;

/** Reads structures into plain values, within limits, since a script can make them name each other without end. */
final class Snapshot {
    private static final int MAX_PARTS = 1_000_000;

    private int depth;
    private int parts;

    /** The vertex's value as a prop, or null if it has none or is not known. */
    @Nullable
    Object of(@Nullable Vertex vertex) {
        count();
        if (!(vertex instanceof NodeVertex<?> node)) {
            return null;
        }
        Trees.requireDepth(++depth);
        Object value = node.asProp(this);
        depth--;
        return value;
    }

    /** Fills in an object's template. Its own nesting counts towards the depth of the nodes in it. */
    @Nullable
    Object fill(@Nullable Object template, int nesting, Vertex owner) {
        depth += nesting;
        Object filled = Trees.map(template, part -> {
            count();
            return part instanceof ObjectVertex.Leaf leaf ? of(owner.input(leaf.input())) : part;
        });
        depth -= nesting;
        return filled;
    }

    private void count() {
        if (++parts > MAX_PARTS) {
            throw new IllegalArgumentException("a value may have at most " + MAX_PARTS + " parts");
        }
    }
}
