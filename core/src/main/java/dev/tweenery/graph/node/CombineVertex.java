package dev.tweenery.graph.node;

import dev.tweenery.engine.plan.Plan;
import dev.tweenery.engine.plan.Vertex;
import java.util.Objects;
import java.util.function.DoubleBinaryOperator;
import org.jspecify.annotations.Nullable;

/** A function of two numbers, folded from the left over one input or more. */
public final class CombineVertex extends NumberVertex {
    private final DoubleBinaryOperator function;

    /** Creates the vertex. */
    public CombineVertex(Plan plan, DoubleBinaryOperator function, @Nullable Vertex... inputs) {
        super(plan, inputs);
        this.function = Objects.requireNonNull(function, "function");
    }

    @Override
    protected void update() {
        double result = read(0);
        for (int i = 1; i < inputCount(); i++) {
            result = function.applyAsDouble(result, read(i));
        }
        storeFinite("the result of a node's function", result);
    }
}
