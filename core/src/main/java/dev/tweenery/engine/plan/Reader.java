package dev.tweenery.engine.plan;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/** Computes a vertex on demand from its inputs, for when no sweep has done it. It neither recurses nor allocates. */
final class Reader {
    private final Plan plan;
    private final List<Vertex> path = new ArrayList<>();

    /** Used as a stack of lists, because a user's function may read another node. */
    private final List<Vertex> due = new ArrayList<>();

    private final Consumer<Vertex> update = this::update;
    private final Consumer<Vertex> sampleInputs = this::sampleInputs;

    /** The plan's version when this read began. A user's function may change a source in the middle of it. */
    private long version;

    Reader(Plan plan) {
        this.plan = plan;
    }

    /** An input that is not outdated ends the search. */
    void refresh(Vertex vertex, Predicate<Vertex> outdated) {
        long outer = version;
        version = plan.version;
        try {
            visit(vertex, outdated, update);
        } finally {
            version = outer;
        }
    }

    /** Samples the sources above a vertex. Where there are too many to list, the observed ones announce their changes. */
    void sample(Vertex vertex) {
        if (needsSearch(vertex)) {
            visit(vertex, Reader::needsSearch, sampleInputs);
        } else {
            sampleListed(vertex);
        }
    }

    private static boolean needsSearch(Vertex vertex) {
        return vertex.samples == Samples.TOO_MANY && !vertex.attached;
    }

    private void sampleInputs(Vertex vertex) {
        for (Vertex input : vertex.inputs) {
            if (input != null) {
                sampleListed(input);
            }
        }
    }

    private static void sampleListed(Vertex vertex) {
        for (Vertex source : vertex.samples) {
            source.sample();
        }
    }

    private void visit(Vertex vertex, Predicate<Vertex> included, Consumer<Vertex> action) {
        int first = due.size();
        listInputsFirst(vertex, included);
        try {
            for (int i = first, end = due.size(); i < end; i++) {
                action.accept(due.get(i));
            }
        } finally {
            while (due.size() > first) {
                due.remove(due.size() - 1);
            }
        }
    }

    private void update(Vertex vertex) {
        vertex.blank = false;
        vertex.readAt = version;
        try {
            if (vertex.stage() == Stage.COMPUTE) {
                vertex.update();
            }
        } catch (Throwable error) {
            plan.engine().report(error);
        }
    }

    private void listInputsFirst(Vertex vertex, Predicate<Vertex> outdated) {
        int first = due.size();
        int colour = plan.colouring.freshColour();
        vertex.colour = colour;
        path.add(vertex);
        while (!path.isEmpty()) {
            Vertex top = path.get(path.size() - 1);
            // Outside a colouring the count is free, and serves here as the index of the next input.
            if (top.waitingParents < top.inputs.length) {
                Vertex input = top.inputs[top.waitingParents++];
                if (input != null && input.colour != colour && outdated.test(input)) {
                    input.colour = colour;
                    path.add(input);
                }
            } else {
                top.waitingParents = 0;
                due.add(path.remove(path.size() - 1));
            }
        }
        for (int i = first; i < due.size(); i++) {
            due.get(i).colour = colour + 1;
        }
    }
}
