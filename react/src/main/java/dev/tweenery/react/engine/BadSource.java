package dev.tweenery.react.engine;

/** A source could not be parsed. */
public final class BadSource extends Exception {
    private final int line;

    BadSource(String problem, int line) {
        super(problem, null, false, false);
        this.line = line;
    }

    /** The line of the fault, or 0. */
    public int line() {
        return line;
    }
}
