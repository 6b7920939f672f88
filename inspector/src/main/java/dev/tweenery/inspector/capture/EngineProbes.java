package dev.tweenery.inspector.capture;

import dev.tweenery.engine.Engine;
import dev.tweenery.engine.EngineObserver;
import dev.tweenery.engine.Owner;
import dev.tweenery.engine.Playhead;
import dev.tweenery.engine.Scope;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.motion.EndReason;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Predicate;

/** An engine's one observer, which passes everything on to each recording that the engine is in. */
record EngineProbes(Engine engine, List<EngineProbe> probes) implements EngineObserver {
    /** A constant, so that it is not linked in the middle of a frame. */
    @SuppressWarnings("UnnecessaryLambda")
    private static final Predicate<EngineProbe> STOPPED = probe -> probe.session.isStopped();

    static EngineProbes of(Engine engine) {
        return engine.observer() instanceof EngineProbes present
                ? present
                : new EngineProbes(engine, new CopyOnWriteArrayList<>());
    }

    /** The probe that records the engine for a session, which is made if there is none. */
    EngineProbe forSession(Session session) {
        engine.setObserver(this);
        for (EngineProbe probe : probes) {
            if (probe.session == session) {
                return probe;
            }
        }
        EngineProbe added = new EngineProbe(session, engine);
        probes.add(added);
        return added;
    }

    /** Takes the probes of the sessions that have stopped off the engine. */
    void prune() {
        probes.removeIf(STOPPED);
        if (probes.isEmpty()) {
            engine.setObserver(null);
        }
    }

    @Override
    public void taking(Owner owner) {
        for (EngineProbe probe : live()) {
            probe.taking(owner);
        }
    }

    @Override
    public void bound(Owner binding) {
        for (EngineProbe probe : live()) {
            probe.bound(binding);
        }
    }

    @Override
    public void unbound(Owner binding) {
        for (EngineProbe probe : live()) {
            probe.unbound(binding);
        }
    }

    @Override
    public void scrubbing(Scope scope, Playhead timeline) {
        for (EngineProbe probe : live()) {
            probe.scrubbing(scope, timeline);
        }
    }

    @Override
    public void trackEnded(Owner track, EndReason reason) {
        for (EngineProbe probe : live()) {
            probe.trackEnded(track, reason);
        }
    }

    @Override
    public void changed(Vertex vertex) {
        for (EngineProbe probe : live()) {
            probe.changed(vertex);
        }
    }

    private List<EngineProbe> live() {
        prune();
        return probes;
    }
}
