package dev.tweenery.graph.node;

import dev.tweenery.engine.plan.Plan;
import dev.tweenery.engine.plan.Vertex;
import java.util.Objects;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;

/** A function of one number. */
public final class MapVertex extends NumberVertex {
    private final DoubleUnaryOperator function;

    /** Creates the vertex. */
    public MapVertex(Plan plan, DoubleUnaryOperator function, @Nullable Vertex input) {
        super(plan, input);
        this.function = Objects.requireNonNull(function, "function");
    }

    @Override
    protected void update() {
        storeFinite("the result of a node's function", function.applyAsDouble(read(0)));
    }
}
