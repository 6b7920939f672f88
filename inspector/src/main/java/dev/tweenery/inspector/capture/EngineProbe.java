package dev.tweenery.inspector.capture;

import dev.tweenery.engine.Engine;
import dev.tweenery.engine.EngineObserver;
import dev.tweenery.engine.Owner;
import dev.tweenery.engine.plan.Vertex;
import java.lang.ref.WeakReference;
import java.util.List;
import java.util.Map;
import java.util.WeakHashMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;

/**
 * Records what all the clocks of an engine share: the graph, the bindings, and who takes a property from whom. The engine
 * outlives its windows, so this holds none of them but weakly.
 */
final class EngineProbe {
    final GraphProbe graph;
    final BindingProbe bindings;

    private final Session session;
    private final Engine engine;

    /** The ids of owners that have been named as a successor, and have yet to start. */
    private final Map<Owner, Integer> reserved = new WeakHashMap<>();

    private WeakReference<Owner> taker = new WeakReference<>(null);
    private long takeCount;

    /** That of the latest frame. */
    private Stopwatch stopwatch;

    private EngineProbe(Session session, Engine engine) {
        this.session = session;
        this.engine = engine;
        stopwatch = new Stopwatch(session);
        bindings = new BindingProbe(session, this, engine.owners());
        graph = new GraphProbe(session, engine.plan(), bindings);
    }

    /** The probe that records an engine for a session, which is made if there is none. */
    static EngineProbe of(Session session, Engine engine) {
        All all = engine.observer() instanceof All present ? present : new All(engine, new CopyOnWriteArrayList<>());
        engine.setObserver(all);
        for (EngineProbe probe : all.probes) {
            if (probe.session == session) {
                return probe;
            }
        }
        EngineProbe added = new EngineProbe(session, engine);
        all.probes.add(added);
        return added;
    }

    /** Takes the probes of the sessions that have stopped off the engine. */
    void leaveIfStopped() {
        if (engine.observer() instanceof All all) {
            all.prune();
        }
    }

    void timeWith(Stopwatch framing) {
        stopwatch = framing;
    }

    /** Does the recorder's own work without counting it towards a frame. */
    void untimed(Runnable work) {
        if (!session.isStopped()) {
            stopwatch.exclude(work);
        }
    }

    /** The id for an animation that is starting. */
    int idFor(Object animation) {
        Integer id = animation instanceof Owner owner ? reserved.remove(owner) : null;
        return id != null ? id : session.animations.incrementAndGet();
    }

    /** The fields of an {@code end} line that name the owner which is evicting others at this moment, if there is one. */
    Map<String, Object> successor() {
        Owner owner = engine.owners().takeCount() == takeCount ? taker.get() : null;
        if (owner == null) {
            return Map.of();
        }
        int id = reserved.computeIfAbsent(owner, unused -> session.animations.incrementAndGet());
        return Json.object("by", Motions.kindOf(owner), "successor", id);
    }

    private void taking(Owner owner) {
        taker = new WeakReference<>(owner);
        takeCount = engine.owners().takeCount();
    }

    /** An engine has one observer, and may be in several recordings. */
    private record All(Engine engine, List<EngineProbe> probes) implements EngineObserver {
        @Override
        public void taking(Owner owner) {
            tell(probe -> probe.taking(owner));
        }

        @Override
        public void bound(Owner binding) {
            tell(probe -> probe.untimed(() -> probe.bindings.started(binding, true)));
        }

        @Override
        public void unbound(Owner binding) {
            tell(probe -> probe.untimed(() -> probe.bindings.ended(binding)));
        }

        @Override
        public void changed(Vertex vertex) {
            tell(probe -> probe.untimed(() -> probe.graph.changed(vertex)));
        }

        private void tell(Consumer<EngineProbe> event) {
            for (EngineProbe probe : probes) {
                if (probe.session.isStopped()) {
                    prune();
                } else {
                    event.accept(probe);
                }
            }
        }

        private void prune() {
            probes.removeIf(probe -> probe.session.isStopped());
            if (probes.isEmpty()) {
                engine.setObserver(null);
            }
        }
    }
}
