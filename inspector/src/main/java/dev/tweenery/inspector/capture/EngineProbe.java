package dev.tweenery.inspector.capture;

import dev.tweenery.engine.Engine;
import dev.tweenery.engine.EngineObserver;
import dev.tweenery.engine.Owner;
import dev.tweenery.engine.Playhead;
import dev.tweenery.engine.Scope;
import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.motion.EndReason;
import java.lang.ref.WeakReference;
import java.util.Map;
import java.util.WeakHashMap;

/**
 * Records what all the clocks of an engine share: the graph, the bindings, and who takes a property from whom. The engine
 * outlives its windows, so this holds none of them but weakly.
 */
@SuppressWarnings("try")
final class EngineProbe implements EngineObserver {
    final GraphProbe graph;
    final BindingProbe bindings;
    final OwnTime ownTime;
    final Session session;
    final Engine engine;

    /** Which clock's probe has each track. A track's own scope may be another window's than its timeline's. */
    final Map<Owner, WeakReference<AnimationProbe>> tracks = new WeakHashMap<>();

    /** The ids of owners that have been named as a successor, and have yet to start. */
    private final Map<Owner, Integer> reserved = new WeakHashMap<>();

    private WeakReference<Owner> taker = new WeakReference<>(null);
    private long takeCount;

    EngineProbe(Session session, Engine engine) {
        this.session = session;
        this.engine = engine;
        ownTime = new OwnTime(session);
        bindings = new BindingProbe(session, this, engine.owners());
        graph = new GraphProbe(session, engine.plan(), bindings);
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

    @Override
    public void taking(Owner owner) {
        taker = new WeakReference<>(owner);
        takeCount = engine.owners().takeCount();
    }

    @Override
    public void bound(Owner binding) {
        try (OwnTime own = ownTime.begin()) {
            bindings.started(binding, true);
        }
    }

    @Override
    public void unbound(Owner binding) {
        try (OwnTime own = ownTime.begin()) {
            bindings.ended(binding);
        }
    }

    @Override
    public void scrubbing(Scope scope, Playhead timeline) {
        try (OwnTime own = ownTime.begin()) {
            ClockProbe clock = ClockProbe.of(scope, session);
            if (clock != null) {
                clock.animations.scrubbing(timeline);
            }
        }
    }

    @Override
    public void trackEnded(Owner track, EndReason reason) {
        try (OwnTime own = ownTime.begin()) {
            WeakReference<AnimationProbe> held = tracks.remove(track);
            AnimationProbe probe = held == null ? null : held.get();
            if (probe != null) {
                probe.ended(track, reason);
            }
        }
    }

    @Override
    public void changed(Vertex vertex) {
        try (OwnTime own = ownTime.begin()) {
            graph.changed(vertex);
        }
    }
}
