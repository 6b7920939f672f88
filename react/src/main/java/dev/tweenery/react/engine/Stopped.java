package dev.tweenery.react.engine;

/** A script has passed a limit or been interrupted, and cannot go on. */
public final class Stopped extends RuntimeException {
    private final String stack;

    /** The message is for the script's author. */
    public Stopped(String message) {
        this(message, "");
    }

    Stopped(String message, String stack) {
        super(message, null, false, false);
        this.stack = stack;
    }

    /** The calls that the script was in, if they are known. */
    public String stack() {
        return stack;
    }
}
