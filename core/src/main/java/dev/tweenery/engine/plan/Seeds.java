package dev.tweenery.engine.plan;

import java.util.Arrays;
import java.util.List;

/**
 * The vertices that updates start from. One stays a seed for as long as it is touched in every frame, which is how a
 * running value keeps its part of the plan without anyone saying that it runs.
 */
final class Seeds {
    private Vertex[] vertices = {};
    private boolean[] touched = {};
    /** For each seed, the slot that a batch may write its number straight into, or {@link Slots#NOTHING}. */
    private int[] shortcuts = {};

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
            shortcuts[vertex.seed] = Slots.NOTHING;
        }
        touched[vertex.seed] = true;
        return added;
    }

    /** Opens or closes the shortcut to a vertex's slot, if it is a seed. */
    void setShortcut(Vertex vertex, boolean open) {
        if (vertex.seed != Vertex.NONE) {
            shortcuts[vertex.seed] = open && vertex.slot != Vertex.NONE ? vertex.slot : Slots.NOTHING;
        }
    }

    /**
     * Stores numbers and marks their seeds, for as long as each is finite, its hint is still its vertex's place and its
     * shortcut is open. The loop calls nothing, which lets the JIT keep the arrays in registers.
     *
     * @return the first row that it could not store, or else the count
     */
    int storeFrom(int first, Object[] targets, int[] hints, double[] values, int count, double[] slots) {
        Vertex[] vertices = this.vertices;
        int[] shortcuts = this.shortcuts;
        boolean[] touched = this.touched;
        for (int row = first; row < count; row++) {
            int hint = hints[row];
            if (hint < 0 || hint >= vertices.length || vertices[hint] != targets[row]) {
                return row;
            }
            int slot = shortcuts[hint];
            double value = values[row];
            if (slot == Slots.NOTHING || !Double.isFinite(value)) {
                return row;
            }
            slots[slot] = value;
            touched[hint] = true;
        }
        return count;
    }

    /** Drops the seeds that have not been touched, and clears the marks of the others. */
    void retire(Plan plan) {
        peak = Math.max(peak, size);
        for (int i = lastUntouched(size); i >= 0; i = lastUntouched(i)) {
            Vertex stale = vertices[i];
            vertices[i] = vertices[--size];
            vertices[i].seed = i;
            shortcuts[i] = shortcuts[size];
            vertices[size] = null;
            stale.seed = Vertex.NONE;
            plan.recolour(stale);
        }
        Arrays.fill(touched, 0, size, false);
    }

    private int lastUntouched(int before) {
        int i = before - 1;
        while (i >= 0 && touched[i]) {
            i--;
        }
        return i;
    }

    boolean isTouched(Vertex vertex) {
        return vertex.seed != Vertex.NONE && touched[vertex.seed];
    }

    void untouch(Vertex vertex) {
        if (vertex.seed != Vertex.NONE) {
            touched[vertex.seed] = false;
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
        shortcuts = Arrays.copyOf(shortcuts, capacity);
    }
}
