package dev.tweenery.react.script;

/** Hears what is wrong in a script. */
public interface Reporter {
    /** Something is ignored. Each message is passed on once. */
    void warn(String message, Place place);

    /** Something failed. */
    void error(String message, Place place, boolean fatal);
}
