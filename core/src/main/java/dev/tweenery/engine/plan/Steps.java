package dev.tweenery.engine.plan;

import java.util.ArrayList;
import java.util.List;

/**
 * Shows each step of the sources to the vertices that have a memory, where a sweep would show them only the last. All
 * that a frame advances is one step, and any other change is a step of its own.
 */
final class Steps {
    private final Plan plan;

    /** The sources whose present numbers have not been shown. */
    private final List<Vertex> uncounted = new ArrayList<>();

    /** Used as a stack of lists, because a user's function may set another value. */
    private final List<Vertex> below = new ArrayList<>();

    Steps(Plan plan) {
        this.plan = plan;
    }

    /** Gives a source its next number. With {@code alone}, no other change is part of the step. */
    void take(Vertex source, double number, boolean alone) {
        if (alone || source.uncounted) {
            count(false);
        }
        source.store(number);
        plan.touch(source);
        if (!source.uncounted) {
            source.uncounted = true;
            uncounted.add(source);
        }
        if (alone) {
            count(true);
        }
    }

    /** Forgets the present step, which is being shown. */
    void clear() {
        while (!uncounted.isEmpty()) {
            uncounted.remove(uncounted.size() - 1).uncounted = false;
        }
    }

    /** Sampling finds the rest of a step: two inputs that follow one controller hear of its change in turn. */
    private void count(boolean sampling) {
        int first = below.size();
        listBelow();
        int end = below.size();
        clear();
        for (int i = first; sampling && i < end; i++) {
            if (below.get(i).hasMemory()) {
                plan.reader.sample(below.get(i));
            }
        }
        for (int i = first; i < end; i++) {
            if (below.get(i).hasMemory()) {
                plan.compute(below.get(i));
            }
        }
        while (below.size() > first) {
            below.remove(below.size() - 1);
        }
    }

    private void listBelow() {
        int first = below.size();
        int colour = plan.colouring.freshColour();
        for (int i = 0; i < uncounted.size(); i++) {
            below.add(uncounted.get(i));
        }
        for (int i = first; i < below.size(); i++) {
            for (Edge edge = below.get(i).firstOut; edge != null && edge.child.feedsMemory; edge = edge.nextOut) {
                if (edge.child.colour != colour) {
                    edge.child.colour = colour;
                    below.add(edge.child);
                }
            }
        }
        for (int i = first; i < below.size(); i++) {
            below.get(i).colour = colour + 1;
        }
    }
}
