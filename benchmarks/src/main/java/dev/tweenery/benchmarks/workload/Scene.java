package dev.tweenery.benchmarks.workload;

/** One workload, set up in one engine. */
@FunctionalInterface
public interface Scene {
    /** Does what the {@link Script} asks for before this frame, then runs the frame. */
    void frame(Clock clock);

    /** What a track's property shows. An engine that has objects of its own reads those. */
    default float shown(int index, Track track) {
        return track.field().get(track.sprite());
    }
}
