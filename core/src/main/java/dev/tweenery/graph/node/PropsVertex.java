package dev.tweenery.graph.node;

import dev.tweenery.engine.plan.Plan;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.frame.Subscription;
import dev.tweenery.graph.PropWriter;
import dev.tweenery.graph.PropsNode;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The props of a view: named nodes, with the entries of any style among them taken as its own. */
public final class PropsVertex extends StyleVertex implements PropsNode {
    /** Creates the vertex, with one input for each name. */
    public PropsVertex(Plan plan, List<String> names, @Nullable Vertex[] inputs) {
        super(plan, names, inputs);
    }

    @Override
    void addEntry(Map<String, Vertex> entries, String name, Vertex input) {
        if (input instanceof StyleVertex style && !(input instanceof PropsVertex)) {
            entries.putAll(style.entries());
        } else {
            entries.put(name, input);
        }
    }

    @Override
    public <V> Subscription bind(V view, PropWriter<? super V> writer) {
        plan().refresh(this);
        ViewBinding<?> binding = new ViewBinding<>(this, view, writer);
        binding.update();
        return binding.attachFor(view);
    }

    /** Binds a vertex that is wired by hand. The first write waits for the coming frame, when all of it has arrived. */
    public <V> Subscription bindInFrame(V view, PropWriter<? super V> writer) {
        ViewBinding<?> binding = new ViewBinding<>(this, view, writer);
        plan().wiring().manage(binding);
        plan().wiring().connect(this, binding);
        return binding;
    }
}
