package dev.tweenery.graph.node;

import dev.tweenery.check.Require;
import dev.tweenery.engine.plan.Plan;
import dev.tweenery.engine.plan.Vertex;
import org.jspecify.annotations.Nullable;

/** Adds up the changes of its input, within bounds. Both its output and its memory of the input start at zero. */
public final class DiffClampVertex extends NumberVertex {
    private final double min;
    private final double max;
    private double lastInput;

    @SuppressWarnings("unused") // A weak reference reports a collection only if it is itself kept.
    private @Nullable Object reader;

    /** Creates the vertex. */
    public DiffClampVertex(Plan plan, @Nullable Vertex input, double min, double max) {
        super(plan, input);
        Require.ordered("min", min, "max", max);
        this.min = min;
        this.max = max;
    }

    /** Starts to count. The input keeps this vertex, so users get another, whose collection ends the counting. */
    NumberVertex start() {
        NumberVertex visible = new MapVertex(plan(), sum -> sum, this);
        reader = plan().wiring().attachWhileRead(this, visible);
        update();
        return visible;
    }

    @Override
    protected boolean hasMemory() {
        return true;
    }

    @Override
    protected void update() {
        double input = read(0);
        storeFinite("a diffClamp's value", Math.max(min, Math.min(max, current() + (input - lastInput))));
        lastInput = input;
    }
}
