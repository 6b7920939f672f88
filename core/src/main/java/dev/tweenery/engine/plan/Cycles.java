package dev.tweenery.engine.plan;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Finds out whether an edge would close a cycle. */
final class Cycles {
    private Cycles() {}

    /**
     * A way along the edges, both ends included, or an empty list. It searches from both ends in turn and gives up when
     * either side runs out, so building a long chain is cheap in any order.
     */
    static List<Vertex> path(Vertex from, Vertex to) {
        if (from == to) {
            return List.of(from);
        }
        if (from.firstOut == null || to.firstIn == null) {
            return List.of();
        }
        Search down = new Search(from, true);
        Search up = new Search(to, false);
        while (!down.cameFrom.containsKey(to)) {
            if (!down.step() || (!up.cameFrom.containsKey(from) && !up.step())) {
                return List.of();
            }
        }
        List<Vertex> path = new ArrayList<>();
        for (Vertex vertex = to; vertex != null; vertex = down.cameFrom.get(vertex)) {
            path.add(vertex);
        }
        Collections.reverse(path);
        return path;
    }

    /** A breadth-first search that crosses one edge at a time. */
    private static final class Search {
        final IdentityHashMap<Vertex, @Nullable Vertex> cameFrom = new IdentityHashMap<>(4);

        private final Deque<Vertex> frontier = new ArrayDeque<>(4);
        private final boolean downwards;
        private @Nullable Edge edge;

        Search(Vertex start, boolean downwards) {
            this.downwards = downwards;
            cameFrom.put(start, null);
            frontier.add(start);
        }

        boolean step() {
            while (edge == null) {
                Vertex next = frontier.poll();
                if (next == null) {
                    return false;
                }
                edge = downwards ? next.firstOut : next.firstIn;
            }
            Vertex reached = downwards ? edge.child : edge.parent;
            if (!cameFrom.containsKey(reached)) {
                cameFrom.put(reached, downwards ? edge.parent : edge.child);
                frontier.add(reached);
            }
            edge = downwards ? edge.nextOut : edge.nextIn;
            return true;
        }
    }
}
