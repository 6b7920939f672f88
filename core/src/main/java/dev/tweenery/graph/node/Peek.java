package dev.tweenery.graph.node;

import dev.tweenery.engine.Owner;
import dev.tweenery.engine.plan.Sink;
import dev.tweenery.engine.plan.Vertex;
import java.util.AbstractMap.SimpleImmutableEntry;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Reads a vertex for a recorder. Nothing here computes, since that could step a node which depends on history. */
public final class Peek {
    private Peek() {}

    /** What sort of vertex it is, in the words of the public API. */
    public static String kind(Vertex vertex) {
        if (vertex instanceof Watcher) {
            return "listener";
        }
        if (vertex instanceof Sink) {
            return vertex instanceof ViewBinding ? "view" : "binding";
        }
        String name = vertex.getClass().getSimpleName().replace("Vertex", "");
        return name.isEmpty() ? "node" : Character.toLowerCase(name.charAt(0)) + name.substring(1);
    }

    /** What it last computed: a {@link Double}, an ARGB {@link Integer} or a text. Other vertices have no value. */
    public static @Nullable Object value(Vertex vertex) {
        if (vertex instanceof ColorVertex) {
            return (int) vertex.current();
        }
        return vertex instanceof NodeVertex<?> node && !(node instanceof Structure) ? node.latest() : null;
    }

    /** The owner through which a vertex writes, if it is a binding to a property. */
    public static @Nullable Owner binding(Vertex vertex) {
        return vertex instanceof Binding binding ? binding.owner() : null;
    }

    /** The numbers of what a {@linkplain #binding binding} wrote last. */
    public static double[] written(Owner binding) {
        return ((BoundProperty<?>) binding).written();
    }

    /** The object that a vertex writes to, if that is known. */
    public static @Nullable Object target(Vertex vertex) {
        Owner binding = binding(vertex);
        return binding != null ? binding.target() : vertex instanceof ViewBinding<?> props ? props.view() : null;
    }

    /** The inputs of a style, props or transform, each with its name. A transform may use a name twice. */
    public static List<Map.Entry<String, Vertex>> entries(Vertex vertex) {
        List<Map.Entry<String, Vertex>> entries = new ArrayList<>(0);
        if (vertex instanceof StyleVertex style) {
            entries.addAll(style.entries().entrySet());
        } else if (vertex instanceof TransformVertex transform) {
            for (int i = 0; i < transform.parts().size(); i++) {
                Vertex input = transform.input(i);
                if (input != null) {
                    entries.add(
                            new SimpleImmutableEntry<>(transform.parts().get(i).operation(), input));
                }
            }
        }
        return entries;
    }
}
