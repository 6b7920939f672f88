package dev.tweenery.engine.plan;

import org.jspecify.annotations.Nullable;

/** A parent's update causes a child's. Each edge is a link in both ends' lists, so removing one takes constant time. */
final class Edge {
    final Vertex parent;
    final Vertex child;

    @Nullable
    Edge nextOut;

    @Nullable
    Edge nextIn;

    private @Nullable Edge previousOut;
    private @Nullable Edge previousIn;

    private Edge(Vertex parent, Vertex child) {
        this.parent = parent;
        this.child = child;
    }

    static void link(Vertex parent, Vertex child) {
        Edge edge = new Edge(parent, child);
        edge.linkOut();
        edge.nextIn = child.firstIn;
        if (child.firstIn != null) {
            child.firstIn.previousIn = edge;
        }
        child.firstIn = edge;
    }

    static @Nullable Edge between(Vertex parent, Vertex child) {
        // Both lists at once, since either may be long and the edge is in both.
        Edge in = child.firstIn;
        for (Edge out = parent.firstOut; out != null && in != null; out = out.nextOut, in = in.nextIn) {
            if (out.child == child) {
                return out;
            }
            if (in.parent == parent) {
                return in;
            }
        }
        return null;
    }

    /** Moves it among the edges that lead to a memory, now that it does. */
    void promote() {
        unlinkOut();
        linkOut();
    }

    /** Those that lead to a memory come first, so that a step finds them without passing any others. */
    private void linkOut() {
        previousOut = child.feedsMemory ? null : parent.lastToMemory;
        if (previousOut == null) {
            nextOut = parent.firstOut;
            parent.firstOut = this;
        } else {
            nextOut = previousOut.nextOut;
            previousOut.nextOut = this;
        }
        if (nextOut != null) {
            nextOut.previousOut = this;
        }
        if (child.feedsMemory && parent.lastToMemory == null) {
            parent.lastToMemory = this;
        }
    }

    private void unlinkOut() {
        if (parent.lastToMemory == this) {
            parent.lastToMemory = previousOut;
        }
        if (previousOut == null) {
            parent.firstOut = nextOut;
        } else {
            previousOut.nextOut = nextOut;
        }
        if (nextOut != null) {
            nextOut.previousOut = previousOut;
        }
    }

    void unlink() {
        unlinkOut();
        if (previousIn == null) {
            child.firstIn = nextIn;
        } else {
            previousIn.nextIn = nextIn;
        }
        if (nextIn != null) {
            nextIn.previousIn = previousIn;
        }
    }
}
