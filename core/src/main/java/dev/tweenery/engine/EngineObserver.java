package dev.tweenery.engine;

import dev.tweenery.engine.plan.Vertex;
import dev.tweenery.motion.EndReason;

/**
 * Hears, for a recorder, of what happens in an engine and belongs to no clock. It is called in the middle of the engine's
 * work, so it must change nothing and must not throw.
 */
public interface EngineObserver {
    /** An owner is about to evict whatever has its property. {@link Owners#takeCount} rises once that is done. */
    void taking(Owner owner);

    /** A binding has taken its property, for the first time or again. */
    void bound(Owner binding);

    /** A binding has let go of its property, if it had it. */
    void unbound(Owner binding);

    /** A timeline that a node scrubs has taken its properties, for the first time or again. */
    void scrubbing(Scope scope, Playhead timeline);

    /** A timeline's track is letting go of its property, if it has it. */
    void trackEnded(Owner track, EndReason reason);

    /** A vertex may have other edges or another turn, or another number without being one of the plan's seeds. */
    void changed(Vertex vertex);
}
