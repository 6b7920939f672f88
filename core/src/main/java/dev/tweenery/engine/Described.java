package dev.tweenery.engine;

/** A target that is part of the engine, so that its class and property would mean nothing in a report to a user. */
public interface Described {
    /** What a run on it moves. */
    String description();
}
