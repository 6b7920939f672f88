package dev.tweenery.react.script;

/** A line of a user's file. The line is 0 if it is not known, and the file is empty if that is not known either. */
public record Place(String file, int line) {
    /** No known place. */
    public static final Place NOWHERE = new Place("", 0);
}
