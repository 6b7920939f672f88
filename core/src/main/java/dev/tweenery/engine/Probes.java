package dev.tweenery.engine;

import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.frame.FramePhase;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The properties that the graph reads, in hash chains by their targets. Batches write without telling anyone, so a probe
 * is <em>awake</em>, and read in each frame, while a run or a track has its property. Every other write is announced.
 */
public final class Probes {
    private final Engine engine;
    private final List<Link> awake = new ArrayList<>();
    private final List<Vertex> changed = new ArrayList<>();
    private @Nullable Link[] chains = new Link[8];
    private int size;
    private boolean catchingUp;

    Probes(Engine engine) {
        this.engine = engine;
    }

    /** An owner has written a property of an object. */
    public void written(Object target) {
        if (wake(target)) {
            written();
        }
    }

    /** Batches have written their properties. Unless a frame is about to, this brings what is bound to them up to date. */
    public void written() {
        if (awake.isEmpty()) {
            return;
        }
        Clock running = engine.running;
        if (running == null || running.phase().compareTo(FramePhase.WRITE) > 0) {
            catchUp(false);
        }
    }

    /** Wakes the probes of an object, and says whether it has any. */
    boolean wake(Object target) {
        if (size == 0) {
            return false;
        }
        int hash = System.identityHashCode(target);
        boolean any = false;
        for (Link link = chains[hash & (chains.length - 1)]; link != null; link = link.next) {
            if (link.hash == hash) {
                any = true;
                wake(link);
            }
        }
        return any;
    }

    /** Reads what a frame's runs have written, in time for its sweep. */
    void readRuns() {
        if (!awake.isEmpty() && !catchingUp) {
            read(true);
            changed.clear();
        }
    }

    /** Passes on what a sweep's bindings have written, or what was written between sweeps. */
    void catchUp(boolean inSweep) {
        if (awake.isEmpty() || catchingUp) {
            return;
        }
        catchingUp = true;
        try {
            // No chain of bindings is longer than this, and a loop of them must end.
            for (int pass = 0; pass < size && read(!inSweep); pass++) {
                engine.plan().writeBelow(changed, inSweep);
                changed.clear();
            }
        } finally {
            changed.clear();
            catchingUp = false;
        }
    }

    Link add(Probe probe, Object target) {
        if (size >= chains.length) {
            rehash();
        }
        Link link = new Link(probe, System.identityHashCode(target));
        insert(link);
        wake(link);
        return link;
    }

    void remove(Link link) {
        link.clear();
        int chain = link.hash & (chains.length - 1);
        Link before = null;
        for (Link at = chains[chain]; at != null; before = at, at = at.next) {
            if (at == link) {
                if (before == null) {
                    chains[chain] = link.next;
                } else {
                    before.next = link.next;
                }
                size--;
                return;
            }
        }
    }

    private void wake(Link link) {
        if (!link.awake) {
            link.awake = true;
            awake.add(link);
        }
    }

    private boolean read(boolean announce) {
        for (int i = awake.size() - 1; i >= 0; i--) {
            Link link = awake.get(i);
            Probe probe = link.get();
            Object target = probe == null ? null : probe.target();
            Vertex vertex = probe == null ? null : probe.read(announce);
            if (vertex != null) {
                changed.add(vertex);
            }
            if (probe == null
                    || target == null
                    || !(engine.owners().writerOf(target, probe.property) instanceof Mover)) {
                link.awake = false;
                awake.set(i, awake.get(awake.size() - 1));
                awake.remove(awake.size() - 1);
            }
        }
        return !changed.isEmpty();
    }

    /** Makes room, and forgets the probes whose targets have been collected. */
    private void rehash() {
        List<Link> all = new ArrayList<>();
        for (Link first : chains) {
            for (Link link = first; link != null; link = link.next) {
                Probe probe = link.get();
                if (probe != null && probe.target() != null) {
                    all.add(link);
                } else if (probe != null) {
                    probe.dispose();
                }
            }
        }
        chains = new Link[4 * Integer.highestOneBit(all.size() + 2)];
        size = 0;
        all.forEach(this::insert);
    }

    private void insert(Link link) {
        int chain = link.hash & (chains.length - 1);
        link.next = chains[chain];
        chains[chain] = link;
        size++;
    }

    /** Weak, because the engine outlives the views that hold the probes. */
    static final class Link extends WeakReference<Probe> {
        private final int hash;
        private @Nullable Link next;
        private boolean awake;

        Link(Probe probe, int hash) {
            super(probe);
            this.hash = hash;
        }
    }
}
