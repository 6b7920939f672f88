package dev.tweenery.engine;

/** A target that is part of the library, so that its class would mean nothing in a report to a user. */
public interface Described {
    /** What it is, in the user's terms. */
    String description();

    /** The line of a script that made it, or else nothing. */
    default String source() {
        return "";
    }
}
