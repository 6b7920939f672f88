package dev.tweenery.engine.plan;

import dev.tweenery.engine.Clock;
import dev.tweenery.engine.Engine;
import dev.tweenery.engine.EngineObserver;
import dev.tweenery.frame.FramePhase;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import java.util.function.ObjDoubleConsumer;
import java.util.function.Predicate;

/**
 * Keeps the buckets filled with exactly the vertices that the seeds reach, and runs them.
 *
 * <p>Changes to seeds and edges are only noted as they happen, and are applied together before the next sweep. So
 * callbacks may change anything while the buckets are being walked.
 */
public final class Plan {
    /** Clocks that take turns each find the other's values idle, which is no sign that their room is spare. */
    private static final int SWEEPS_BEFORE_SHRINKING = 16;

    final Seeds seeds = new Seeds();
    final Slots slots = new Slots();
    final Colouring colouring = new Colouring();
    final Reader reader = new Reader(this);
    Buckets buckets;

    /** Counts the changes to sources and sweeps, so that what was read since the last one need not be computed again. */
    long version = 1;

    private final Engine engine;

    private final Wiring wiring = new Wiring(this);
    private final Steps steps = new Steps(this);
    private final Predicate<Vertex> outdated = this::isOutdated;
    private final ArrayList<Vertex> changed = new ArrayList<>();

    /** The roots that only a flush has touched. It is a stack of lists, because a change may flush again. */
    private final List<Vertex> untouched = new ArrayList<>();

    private boolean stale;
    private boolean busy;

    /** The clock whose frame made the last sweep, and so whose values the buckets hold. */
    private WeakReference<Clock> sweeper = new WeakReference<>(null);

    private int sweepsAlone;

    /** Creates a plan. Each frame calls {@link #propagate}, and if that says so {@link #write} and {@link #notifyWatchers}. */
    public Plan(Engine engine) {
        this.engine = engine;
        this.buckets = new Buckets(slots, engine);
    }

    /** The engine that it runs on. */
    public Engine engine() {
        return engine;
    }

    /** Where edges are made and removed. */
    public Wiring wiring() {
        return wiring;
    }

    /** Lists the vertices that updates start from. */
    public void listSeeds(List<Vertex> into) {
        seeds.list(into);
    }

    /** Has a vertex, and all below it, updated in the coming frame. */
    public void touch(Vertex vertex) {
        if (seeds.touch(vertex)) {
            recolour(vertex);
        }
        stale = true;
        version++;
        requestSweep(vertex);
    }

    /**
     * Gives each finite value to its vertex, and says whether all were finite. The vertices of a large graph lie far apart
     * in memory, so those that allow it are not visited: their hints lead straight to their slots.
     */
    @SuppressWarnings("unchecked") // The vertices are those that came with the setter.
    public <T extends Vertex> boolean storeAll(
            Object[] vertices, int[] hints, double[] values, int count, ObjDoubleConsumer<T> setter) {
        boolean all = true;
        int row = 0;
        version++;
        while (row < count) {
            int stopped = seeds.storeFrom(row, vertices, hints, values, count, slots.values);
            stale |= stopped > row;
            if (stopped == count) {
                break;
            }
            if (Double.isFinite(values[stopped])) {
                T vertex = (T) vertices[stopped];
                setter.accept(vertex, values[stopped]);
                hints[stopped] = vertex.seed;
            } else {
                all &= vertices[stopped] == null;
            }
            row = stopped + 1;
        }
        return all;
    }

    /** Has a vertex's place in the plan worked out again before the next sweep. */
    public void recolour(Vertex vertex) {
        tellObserver(vertex);
        // One that is idle, with nothing active above it, has no place to work out.
        if (!vertex.changed && (vertex.level != Vertex.INACTIVE || levelFor(vertex) != Vertex.INACTIVE)) {
            vertex.changed = true;
            changed.add(vertex);
        }
    }

    /** Brings one vertex up to date now, if it may not be, without writing to the host or notifying anyone. */
    public void refresh(Vertex vertex) {
        engine.checkThread();
        reader.sample(vertex);
        compute(vertex);
    }

    void compute(Vertex vertex) {
        if (isOutdated(vertex)) {
            reader.refresh(vertex, outdated);
        }
    }

    private boolean isOutdated(Vertex vertex) {
        return (stale || !vertex.attached) && vertex.readAt != version;
    }

    /** Gives a joining vertex its place among the straight interpolations. */
    public void enlist(Vertex vertex, Vertex source, Line line) {
        buckets.add(vertex, source, line);
    }

    void enlist(Vertex vertex) {
        buckets.add(vertex);
    }

    /**
     * Applies the noted changes, then computes every active vertex, parents first.
     *
     * @return false if this frame has nothing to do with the graph, which another clock is moving
     */
    public boolean propagate(Clock clock) {
        Clock last = sweeper.get();
        if (busy || (last != clock && !stale && changed.isEmpty() && last != null && last.wantsFrame())) {
            return false;
        }
        if (last != clock) {
            sweeper = clock.weakly();
            sweepsAlone = last == null ? SWEEPS_BEFORE_SHRINKING : 0;
        } else if (sweepsAlone < SWEEPS_BEFORE_SHRINKING) {
            sweepsAlone++;
        }
        wiring.detachUnread();
        busy = true;
        seeds.retire(this);
        replan();
        stale = false;
        steps.clear();
        buckets.compute();
        version++;
        return true;
    }

    /** Writes what has changed to the host. */
    public void write() {
        buckets.write();
    }

    /** Tells the watchers of active vertices. */
    public void notifyWatchers() {
        buckets.notifyWatchers();
        busy = false;
    }

    /** Lets go of the last frame's vertices, since no further frame is coming to find them untouched. */
    public void settle() {
        if (!stale && !busy) {
            sweepsAlone = SWEEPS_BEFORE_SHRINKING;
            seeds.retire(this);
            replan();
        }
    }

    /** Gives a source its next number, and has what is below it updated in the coming frame. */
    void change(Vertex source, double number, boolean alone) {
        if (source.firstOut == null) {
            source.store(number);
            version++;
            tellObserver(source);
        } else if (source.feedsMemory) {
            steps.take(source, number, alone);
        } else {
            source.store(number);
            touch(source);
        }
    }

    /** Whether a frame is moving its runs and controllers, whose changes all happen at one instant. */
    public boolean isAdvancing() {
        Clock running = engine.runningClock();
        return running != null && running.phase() == FramePhase.ADVANCE;
    }

    /** Computes a vertex that is wired by hand, and likewise its inputs, only if no update has done so yet. */
    public void fillIn(Vertex vertex) {
        if (vertex.blank) {
            reader.refresh(vertex, input -> input.blank);
        }
    }

    /**
     * Makes a change to some vertices, then updates, writes and notifies all that lies below them at once. Whatever else
     * has been touched still waits for its frame. Within a sweep, so does this change.
     */
    public void flush(List<Vertex> roots, Runnable change) {
        if (busy) {
            change.run();
            for (int i = 0; i < roots.size(); i++) {
                touch(roots.get(i));
            }
            return;
        }
        int first = untouched.size();
        try {
            for (int i = 0; i < roots.size(); i++) {
                if (!seeds.isTouched(roots.get(i))) {
                    untouched.add(roots.get(i));
                }
            }
            change.run();
        } finally {
            while (untouched.size() > first) {
                seeds.untouch(untouched.remove(untouched.size() - 1));
            }
        }
        busy = true;
        try {
            List<Vertex> order = colouring.order(roots);
            computeAlone(order);
            version++;
            updateAlone(order, vertex -> vertex instanceof Sink);
            updateAlone(order, vertex -> vertex.stage() == Stage.NOTIFY);
        } finally {
            colouring.done();
            busy = false;
        }
    }

    /**
     * Updates and writes at once what lies below some sources that have changed too late for a sweep, or too early.
     *
     * @param inSweep whether the sweep has written and is yet to notify; if not, the sources must have been touched
     */
    public void writeBelow(List<Vertex> sources, boolean inSweep) {
        if (busy != inSweep) {
            return;
        }
        busy = true;
        try {
            List<Vertex> order = colouring.order(sources);
            version++;
            computeAlone(order);
            for (int i = 0; i < order.size(); i++) {
                tellObserver(order.get(i));
            }
            updateAlone(order, vertex -> vertex instanceof Sink);
            if (inSweep) {
                updateAlone(order, vertex -> vertex.stage() == Stage.NOTIFY && vertex.level == Vertex.INACTIVE);
            }
            version++;
        } finally {
            colouring.done();
            busy = inSweep;
        }
    }

    private void computeAlone(List<Vertex> order) {
        for (int i = 0; i < order.size(); i++) {
            reader.refresh(order.get(i), input -> input.blank);
        }
    }

    private void updateAlone(List<Vertex> order, Predicate<Vertex> chosen) {
        for (int i = 0; i < order.size(); i++) {
            Vertex vertex = order.get(i);
            try {
                if (chosen.test(vertex)) {
                    vertex.updateAlone();
                }
            } catch (Throwable error) {
                engine.report(error);
            }
        }
    }

    private void replan() {
        if (changed.isEmpty()) {
            return;
        }
        List<Vertex> order = colouring.order(changed);
        changed.clear();
        for (int i = 0; i < order.size(); i++) {
            Vertex vertex = order.get(i);
            int level = levelFor(vertex);
            if (vertex.changed || level != vertex.level) {
                vertex.changed = false;
                vertex.blank = false;
                vertex.leave();
                vertex.level = level;
                if (level != Vertex.INACTIVE) {
                    vertex.join();
                }
            }
        }
        colouring.done();
        if (sweepsAlone == SWEEPS_BEFORE_SHRINKING && seeds.shrink()) {
            compact();
        }
    }

    private static int levelFor(Vertex vertex) {
        int level = vertex.seed == Vertex.NONE ? Vertex.INACTIVE : 0;
        for (Edge edge = vertex.firstIn; edge != null; edge = edge.nextIn) {
            if (edge.parent.level != Vertex.INACTIVE) {
                level = Math.max(level, edge.parent.level + 1);
            }
        }
        return level;
    }

    /** After a burst, moves the few vertices that are still active into new, small arrays. */
    private void compact() {
        seeds.list(changed);
        List<Vertex> active = colouring.order(changed);
        active.forEach(Vertex::leave);
        slots.release();
        buckets.discard();
        buckets = new Buckets(slots, engine);
        active.forEach(Vertex::join);
        changed.clear();
        changed.trimToSize();
        colouring.done();
        colouring.trim();
    }

    private void tellObserver(Vertex vertex) {
        EngineObserver observer = engine.observer();
        if (observer != null) {
            observer.changed(vertex);
        }
    }

    private void requestSweep(Vertex vertex) {
        Clock running = engine.runningClock();
        if (running == null || (running.phase() != FramePhase.COMMANDS && running.phase() != FramePhase.ADVANCE)) {
            engine.requestAnyFrame(vertex.home());
        }
    }

    /** Makes sure that a frame comes to drop a vertex which has lost its edges but still has a place. */
    void evict(Vertex vertex) {
        recolour(vertex);
        if (vertex.changed) {
            requestSweep(vertex);
        }
    }
}
