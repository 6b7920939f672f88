package dev.tweenery.graph.node;

import dev.tweenery.engine.plan.Plan;
import dev.tweenery.engine.plan.Vertex;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Named nodes, one for each input. */
public class StyleVertex extends Structure<Map<String, Object>> {
    private final List<String> names;

    /** Creates the vertex, with one input for each name. */
    public StyleVertex(Plan plan, List<String> names, @Nullable Vertex[] inputs) {
        super(plan, inputs);
        this.names = List.copyOf(names);
    }

    /** The inputs that are known, by name. */
    Map<String, Vertex> entries() {
        Map<String, Vertex> entries = new LinkedHashMap<>();
        for (int i = 0; i < names.size(); i++) {
            Vertex input = input(i);
            if (input != null) {
                addEntry(entries, names.get(i), input);
            }
        }
        return entries;
    }

    void addEntry(Map<String, Vertex> entries, String name, Vertex input) {
        entries.put(name, input);
    }

    @Override
    final Map<String, Object> latest() {
        return asProp(new Snapshot());
    }

    @Override
    final Map<String, Object> asProp(Snapshot snapshot) {
        Map<String, Object> values = new LinkedHashMap<>();
        entries().forEach((name, vertex) -> {
            Object value = snapshot.of(vertex);
            if (value != null) {
                values.put(name, value);
            }
        });
        return values;
    }
}
