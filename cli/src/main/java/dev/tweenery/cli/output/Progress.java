package dev.tweenery.cli.output;

import java.io.PrintWriter;

/** A line that is rewritten in place on a terminal, and never written anywhere else. */
public final class Progress implements AutoCloseable {
    private static final long INTERVAL = 100_000_000;

    private final PrintWriter err;
    private final boolean terminal;
    private int shownLength;
    private long shownAt;

    /** Starts with nothing shown. */
    public Progress(PrintWriter err, boolean terminal) {
        this.err = err;
        this.terminal = terminal;
    }

    /** Shows a text in place of the last, unless that one is very new. */
    public void show(String text) {
        if (terminal && (shownLength == 0 || System.nanoTime() - shownAt >= INTERVAL)) {
            err.print("\r" + text + " ".repeat(Math.max(0, shownLength - text.length())));
            err.flush();
            shownLength = text.length();
            shownAt = System.nanoTime();
        }
    }

    /** Writes a line that stays, terminal or not. */
    public void println(String line) {
        close();
        err.println(line);
    }

    /** Wipes the line. */
    @Override
    public void close() {
        if (shownLength > 0) {
            err.print("\r" + " ".repeat(shownLength) + "\r");
            err.flush();
            shownLength = 0;
        }
    }
}
