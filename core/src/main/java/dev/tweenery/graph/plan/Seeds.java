package dev.tweenery.graph.plan;

import java.util.Arrays;
import java.util.List;

/**
 * The vertices that updates start from. One stays a seed for as long as it is touched in every frame, which is how a
 * running value keeps its part of the plan without anyone saying that it runs.
 */
final class Seeds {
    private Vertex[] vertices = {};
    private boolean[] touched = {};
    private int size;
    private int peak;

    /** Marks a vertex for the coming frame, and says whether that made it a seed. */
    boolean touch(Vertex vertex) {
        boolean added = vertex.seed == Vertex.NONE;
        if (added) {
            if (size == vertices.length) {
                resize(Math.max(8, 2 * size));
            }
            vertex.seed = size++;
            vertices[vertex.seed] = vertex;
        }
        touched[vertex.seed] = true;
        return added;
    }

    /** Drops the seeds that have not been touched, and clears the marks of the others. */
    void retire(Plan plan) {
        peak = Math.max(peak, size);
        for (int i = size - 1; i >= 0; i--) {
            if (!touched[i]) {
                Vertex stale = vertices[i];
                vertices[i] = vertices[--size];
                vertices[i].seed = i;
                vertices[size] = null;
                stale.seed = Vertex.NONE;
                plan.recolour(stale);
            }
        }
        Arrays.fill(touched, 0, size, false);
    }

    /** Lists the seeds that have been touched, and clears their marks. */
    void takeTouched(List<Vertex> into) {
        for (int i = 0; i < size; i++) {
            if (touched[i]) {
                touched[i] = false;
                into.add(vertices[i]);
            }
        }
    }

    /** Lists all seeds. */
    void list(List<Vertex> into) {
        into.addAll(Arrays.asList(vertices).subList(0, size));
    }

    /** Whether there were far more seeds at some time than now, and if so gives back the room. */
    boolean shrink() {
        if (peak < 256 || size > peak / 8) {
            return false;
        }
        peak = size;
        resize(2 * size);
        return true;
    }

    private void resize(int capacity) {
        vertices = Arrays.copyOf(vertices, capacity);
        touched = Arrays.copyOf(touched, capacity);
    }
}
