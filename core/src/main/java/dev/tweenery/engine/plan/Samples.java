package dev.tweenery.engine.plan;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/**
 * Lists of the sources above a vertex that can change without telling the plan, and so are asked at each read. A chain
 * shares one list, so a read reaches its sources without walking it.
 */
final class Samples {
    static final Vertex[] NONE = {};

    /** Stands for a list that is too long to keep for every vertex, so that the inputs' lists must be searched. */
    static final Vertex[] TOO_MANY = {};

    private static final int LONGEST = 16;

    private Samples() {}

    /** A list with those of an input added, which is one of the two lists if that will do. */
    static Vertex[] with(Vertex[] list, @Nullable Vertex input) {
        if (input == null || input.samples == NONE || input.samples == list || list == TOO_MANY) {
            return list;
        }
        if (list == NONE || input.samples == TOO_MANY) {
            return input.samples;
        }
        Vertex[] all = list;
        for (Vertex source : input.samples) {
            if (!Arrays.asList(list).contains(source)) {
                all = Arrays.copyOf(all, all.length + 1);
                all[all.length - 1] = source;
            }
        }
        return all.length > LONGEST ? TOO_MANY : all;
    }
}
