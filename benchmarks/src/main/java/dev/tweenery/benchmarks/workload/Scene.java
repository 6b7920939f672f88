package dev.tweenery.benchmarks.workload;

/** One workload, set up in one engine. */
@FunctionalInterface
public interface Scene {
    /** Runs a frame, and does what the {@link Starts} and the {@link Script} ask for in it. */
    void frame(Clock clock);

    /** Before a check, an engine that has objects of its own copies what they show to the sprites. */
    default void copyToSprites() {}
}
