package dev.tweenery.engine.plan;

import java.util.ArrayList;
import java.util.List;

/**
 * Puts all that some roots reach in order, parents first, by two breadth-first passes.
 *
 * <p>The first paints each vertex with a fresh colour and counts its painted parents. The second releases a vertex when
 * that count falls to zero, and paints it with the next colour. First colours are odd and second ones even, so nothing
 * is ever cleared, and no old mark can pass for a fresh one when the counter wraps.
 */
final class Colouring {
    private final ArrayList<Vertex> painted = new ArrayList<>();
    private final ArrayList<Vertex> released = new ArrayList<>();

    int counter;

    /** A colour that no vertex has. Whoever uses it must leave the vertices painted with the one after. */
    int freshColour() {
        counter += 2;
        return counter - 1;
    }

    /** The order, in a list that is good until {@link #done}. */
    List<Vertex> order(List<Vertex> roots) {
        int colour = freshColour();
        for (int i = 0; i < roots.size(); i++) {
            paint(roots.get(i), colour);
        }
        int rootCount = painted.size();
        for (int i = 0; i < painted.size(); i++) {
            for (Edge edge = painted.get(i).firstOut; edge != null; edge = edge.nextOut) {
                paint(edge.child, colour);
                edge.child.waitingParents++;
            }
        }
        for (int i = 0; i < rootCount; i++) {
            if (painted.get(i).waitingParents == 0) {
                released.add(painted.get(i));
            }
        }
        for (int i = 0; i < released.size(); i++) {
            Vertex vertex = released.get(i);
            vertex.colour = colour + 1;
            for (Edge edge = vertex.firstOut; edge != null; edge = edge.nextOut) {
                if (--edge.child.waitingParents == 0) {
                    released.add(edge.child);
                }
            }
        }
        painted.clear();
        return released;
    }

    void done() {
        released.clear();
    }

    void trim() {
        painted.trimToSize();
        released.trimToSize();
    }

    private void paint(Vertex vertex, int colour) {
        if (vertex.colour != colour) {
            vertex.colour = colour;
            painted.add(vertex);
        }
    }
}
