package dev.tweenery.engine.plan;

import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.WeakReference;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Objects;

/** Makes and removes edges: from a vertex's inputs while it is observed, or one at a time by hand. */
public final class Wiring {
    private final Plan plan;
    private final ReferenceQueue<Vertex> collected = new ReferenceQueue<>();

    Wiring(Plan plan) {
        this.plan = plan;
    }

    /** Gives a vertex an edge from each input, and so on upwards, and keeps them until {@link #detach}. */
    public void attach(Vertex observer) {
        for (Vertex input : observer.inputs) {
            if (input != null && !input.held) {
                plan.refresh(input);
            }
        }

        observer.attached = true;
        Deque<Vertex> pending = new ArrayDeque<>(List.of(observer));
        while (!pending.isEmpty()) {
            Vertex child = pending.remove();
            for (Vertex parent : child.inputs) {
                if (parent != null) {
                    Edge.link(parent, child);
                    if (!parent.attached) {
                        parent.attached = true;
                        pending.add(parent);
                    }
                }
            }
            if (child.hasMemory()) {
                markAbove(child);
            }
            child.observed(true);
            plan.recolour(child);
        }
    }

    /**
     * Attaches a vertex that has a memory, for as long as the vertex through which users read it has not been collected.
     *
     * @return what the attached vertex must keep
     */
    public Object attachWhileRead(Vertex memory, Vertex reader) {
        detachUnread();
        attach(memory);
        return new Reader(reader, memory, collected);
    }

    void detachUnread() {
        for (Reference<?> gone = collected.poll(); gone != null; gone = collected.poll()) {
            Vertex memory = ((Reader) gone).memory;
            if (memory.attached) {
                detach(memory);
            }
        }
    }

    /** Removes a vertex's edges, and those of each vertex above it that is left unobserved and has no memory. */
    public void detach(Vertex observer) {
        detach(observer, false);
    }

    /** As {@link #detach}, for a vertex that will be attached again. What has a memory sleeps along with it. */
    public void suspend(Vertex observer) {
        detach(observer, true);
    }

    private static void markAbove(Vertex vertex) {
        Deque<Vertex> pending = new ArrayDeque<>(List.of(vertex));
        while (!pending.isEmpty()) {
            Vertex next = pending.remove();
            if (!next.feedsMemory) {
                next.feedsMemory = true;
                next.allowShortcut(false);
                for (Edge edge = next.firstIn; edge != null; edge = edge.nextIn) {
                    edge.promote();
                }
                Arrays.stream(next.inputs).filter(Objects::nonNull).forEach(pending::add);
            }
        }
    }

    private void detach(Vertex observer, boolean memoriesToo) {
        plan.engine().checkThread();
        Deque<Vertex> pending = new ArrayDeque<>(List.of(observer));
        while (!pending.isEmpty()) {
            Vertex child = pending.remove();
            for (Edge edge = child.firstIn; edge != null; edge = child.firstIn) {
                edge.unlink();
                if (edge.parent.firstOut == null && !edge.parent.held && (memoriesToo || !edge.parent.hasMemory())) {
                    pending.add(edge.parent);
                }
            }
            child.attached = false;
            child.observed(false);
            plan.evict(child);
        }
    }

    /** Puts a new vertex's edges in the caller's hands, and has it updated in the coming frame. */
    public void manage(Vertex vertex) {
        vertex.held = true;
        vertex.attached = true;
        vertex.blank = !vertex.hasMemory();
        plan.touch(vertex);
    }

    /** The way from child to parent, which an edge between them would close to a cycle; empty if there is none. */
    public List<Vertex> cycleThrough(Vertex parent, Vertex child) {
        return Cycles.path(child, parent);
    }

    /**
     * Adds an edge by hand; the same one may be added twice.
     *
     * @return an empty list, or if the edge would close a cycle and so was not added, the way from child to parent
     */
    public List<Vertex> connect(Vertex parent, Vertex child) {
        List<Vertex> cycle = cycleThrough(parent, child);
        if (cycle.isEmpty()) {
            Edge.link(parent, child);
            child.reshape();
        }
        return cycle;
    }

    /** Removes one edge by hand, and says whether there was one. */
    public boolean disconnect(Vertex parent, Vertex child) {
        Edge edge = Edge.between(parent, child);
        if (edge != null) {
            edge.unlink();
            child.reshape();
        }
        return edge != null;
    }

    /** Removes every edge of a managed vertex. Its children go on reading its last value. */
    public void drop(Vertex vertex) {
        for (Edge edge = vertex.firstOut; edge != null; edge = vertex.firstOut) {
            edge.unlink();
            plan.evict(edge.child);
        }
        for (Edge edge = vertex.firstIn; edge != null; edge = vertex.firstIn) {
            edge.unlink();
        }
        plan.evict(vertex);
    }

    private static final class Reader extends WeakReference<Vertex> {
        final Vertex memory;

        Reader(Vertex reader, Vertex memory, ReferenceQueue<Vertex> queue) {
            super(reader, queue);
            this.memory = memory;
        }
    }
}
